// A demo server of the tests' own, on a new database.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, open, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY =
  process.env.MENAGERIE_BIN ?? fileURLToPath(new URL("../../../target/debug/menagerie", import.meta.url));

export async function startServer() {
  const directory = await mkdtemp(join(tmpdir(), "menagerie-browser-"));
  // As root, the server runs its database as another user.
  await chmod(directory, 0o755);
  const logPath = join(directory, "log");
  const log = await open(logPath, "w");
  const flags = ["--demo", "--listen", "127.0.0.1:0", "--data-dir", join(directory, "data")];
  const child = spawn(BINARY, ["serve", ...flags], {
    env: { ...process.env, DATABASE_URL: undefined },
    stdio: ["ignore", "pipe", log.fd],
  });
  const exited = once(child, "exit");
  await log.close();

  const stop = async () => {
    child.kill();
    await exited;
    await rm(directory, { recursive: true, force: true });
  };
  for await (const line of createInterface(/** @type {import("node:stream").Readable} */ (child.stdout))) {
    const demoLink = /http:\S+#token=\w+/.exec(line)?.[0];
    if (demoLink)
      return { url: new URL(demoLink).origin, demoLink, stop, log: () => readFile(logPath, "utf8") };
  }
  throw new Error(`the server printed no demo link: ${await readFile(logPath, "utf8")}`);
}
