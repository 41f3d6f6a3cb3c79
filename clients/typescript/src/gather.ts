// Prints real replies that hold every event type, for other languages' models to decode.

import assert from "node:assert/strict";
import type { Command, Game, NewGame } from "../generated/api.js";
import { type Api, Refusal, connect, must } from "./client.js";
import { Samples, document } from "./samples.js";
import { type Pair, at, play, signUp, start, url } from "./table.js";

const EASY_LOANS = { action_points: 5, food_per_animal: 3, loan_food: 10, repay_cost: 1 };
const BANK: NewGame = { kind: "animal_bank", seats: 2, animal_bank: EASY_LOANS };
const BRIDGE: NewGame = { kind: "balancing_bridge", seats: 2, first_seat: 0 };
const MAX_ROUNDS = 30;

const samples = new Samples();
const adminToken = process.env.MENAGERIE_ADMIN_TOKEN;
const admin = connect(url, adminToken, samples.network);
const players: Pair = [await signUp("Ada", samples.network), await signUp("私🦒", samples.network)];
const [ada, ben] = players;

async function send(player: Api, game: Game, body: Command): Promise<Game> {
  return (await must(player.POST("/v1/games/{id}/commands", { ...at(game), body }))).game;
}

async function readLog(game: Game): Promise<void> {
  for (let after = 0, version = 1; after < version; after += 1000) {
    const params = { path: { id: game.id }, query: { after, limit: 1000 } };
    ({ version } = await must(admin.GET("/v1/games/{id}/events", { params })));
  }
}

async function leaveBeforeTheStart(): Promise<Game> {
  const game = await must(ada.POST("/v1/games", { body: BANK }));
  return must(ada.DELETE("/v1/games/{id}/seats/me", at(game)));
}

async function timeOutResignAndDispute(): Promise<[Game, string]> {
  const game = await start(players, { ...BANK, turn_seconds: 2 });
  const params = { path: { id: game.id }, query: { after: game.version, wait: 60 } };
  await must(ada.GET("/v1/games/{id}/events", { params }));
  await send(ben, game, { type: "resign" }).catch((error: unknown) => {
    // A third time-out may have ended it first.
    if (!(error instanceof Refusal && error.problem.code === "game_not_playing")) throw error;
  });
  const complaint = { seq: game.version, reason: "The clock ran fast." };
  const { id } = await must(ben.POST("/v1/games/{id}/disputes", { ...at(game), body: complaint }));
  const body = { verdict: "awarded", winners: [1], note: "So it did." };
  await must(admin.POST("/v1/disputes/{id}/ruling", { params: { path: { id } }, body }));
  return [game, id];
}

async function knockTheCrocodileOff(): Promise<Game> {
  const table = await start(players, { ...BRIDGE, balancing_bridge: { mode: "reported" } });
  const game = await send(ada, table, { type: "roll" });
  const piece = game.actions.find((action) => action.place)?.place?.piece;
  if (!piece) return knockTheCrocodileOff();
  const fallen = [{ piece: "crocodile" }, { piece, valley: "water" }];
  return send(ada, game, { type: "place", place: { piece, report: { fallen } } });
}

/** Asks every GET route, so that one added later is sampled too. Some answer with a problem. */
async function readEverything(game: Game, dispute: string): Promise<void> {
  const { items } = await must(admin.GET("/v1/games/{id}/events", at(game)));
  const seq = items.find((event) => event.type === "animal_placed")?.seq ?? 1;
  for (const [pattern, item] of Object.entries(document.paths)) {
    if (!item.get || pattern.endsWith("/stream")) continue;
    const path = pattern
      .replace("/disputes/{id}", `/disputes/${dispute}`)
      .replace("/players/{id}", `/players/${game.seats[0]?.player_id}`)
      .replace("{id}", game.id)
      .replace("{kind}", game.kind)
      .replace("{seq}", String(seq));
    const headers = { Authorization: `Bearer ${adminToken}` };
    await (await samples.network(new Request(url + path, { headers }))).arrayBuffer();
  }
}

const [disputed, dispute] = await timeOutResignAndDispute();
for (const game of [disputed, await leaveBeforeTheStart(), await knockTheCrocodileOff()]) {
  await readLog(game);
}
for (let round = 0; round < MAX_ROUNDS && samples.missingEventTypes().length > 0; round++) {
  for (const setup of [BANK, { ...BRIDGE, balancing_bridge: { max_turns: 60 } }]) {
    const { game } = await play(players, await start(players, setup));
    await readLog(game);
    if (round === 0) await readEverything(game, dispute);
  }
}
assert.deepEqual(samples.missingEventTypes(), []);

const requests = [BANK, BRIDGE].map((body) => ({ schema: "NewGame", body }));
console.log(JSON.stringify([...samples.kept, ...requests]));
