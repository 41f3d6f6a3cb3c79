// The peer's server. run.js forks it and is told its port.
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");
const { game } = require("./game");

process.on("disconnect", () => process.exit());

const db = new PostgresStore(process.env.DATABASE_URL ?? "", {
  logging: false,
  pool: { min: 20, max: 20 },
});
// `run` hands its port to `listen` as it is, and has no other way to name an address.
const port = /** @type {number} */ (/** @type {unknown} */ ({ host: "127.0.0.1", port: 0 }));

Server({ games: [game], db, origins: false })
  .run({ port })
  .then(({ appServer }) => process.send?.(appServer.address()));
