// Measures boardgame.io on PostgreSQL, and prints the result as one line of JSON.
// Creating and joining games takes its share of the time, but only moves count as commands.
const { fork } = require("node:child_process");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { parseArgs } = require("node:util");
const { play } = require("./client");

const USAGE = "usage: run.js --database-url URL [--clients 64] [--seconds 20] [--warm-up 5]";

function readOptions() {
  const { values } = parseArgs({
    options: {
      "database-url": { type: "string" },
      clients: { type: "string", default: "64" },
      seconds: { type: "string", default: "20" },
      "warm-up": { type: "string", default: "5" },
    },
  });
  /** @param {"clients" | "seconds" | "warm-up"} name @param {number} least @param {number} most */
  const whole = (name, least, most) => {
    const value = Number(values[name]);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new Error(`--${name} must be a whole number from ${least} to ${most}`);
  };
  if (!values["database-url"]) throw new Error(USAGE);
  return {
    databaseUrl: values["database-url"],
    clients: whole("clients", 1, 1024),
    seconds: whole("seconds", 1, 3600),
    warmUp: whole("warm-up", 0, 3600),
  };
}

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Starts the server, which ends with this process, and gives its URL. @param {string} database */
async function startServer(database) {
  const server = fork(require.resolve("./server"), {
    env: { ...process.env, NODE_ENV: "production", DATABASE_URL: database },
    stdio: ["ignore", 2, 2, "ipc"],
  });
  server.on("exit", () => fail("the peer's server stopped"));
  process.on("exit", () => server.kill());
  const [{ address, port }] = await once(server, "message", { signal: AbortSignal.timeout(60_000) });
  return `http://${address}:${port}`;
}

async function main() {
  const { databaseUrl, clients, seconds, warmUp } = readOptions();
  const server = await startServer(databaseUrl);
  /** @type {number[]} */
  const times = [];
  for (let client = 0; client < clients; client++) {
    play(server, (time) => times.push(time)).catch((error) => fail(String(error)));
  }
  await sleep(warmUp * 1000);
  times.length = 0;
  const start = performance.now();
  await sleep(seconds * 1000);
  const elapsed = (performance.now() - start) / 1000;
  if (times.length === 0) fail("no move was confirmed");

  const sorted = Float64Array.from(times).sort();
  /** @param {number} value */
  const round = (value) => Number(value.toFixed(2));
  /** @param {number} share */
  const quantile = (share) => round(sorted[Math.ceil(share * sorted.length) - 1]);
  const result = {
    commands: sorted.length,
    seconds: round(elapsed),
    per_second: round(sorted.length / elapsed),
    median_ms: quantile(0.5),
    p99_ms: quantile(0.99),
  };
  process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit(0));
}

main().catch((error) => fail(error.message));
