// Plays both games to the end over a network that loses replies and cuts streams.

import assert from "node:assert/strict";
import type { Event, Game, NewGame } from "../generated/api.js";
import { type Api, type Fetch, follow, must } from "./client.js";
import { type Pair, at, play, signUp, start } from "./table.js";

const SETUPS: NewGame[] = [
  { kind: "animal_bank", seats: 2 },
  { kind: "balancing_bridge", seats: 2, balancing_bridge: { max_turns: 60 } },
  { kind: "balancing_bridge", seats: 2, balancing_bridge: { max_turns: 60, mode: "reported" } },
];
const LOSE_EVERY = 9;
const STREAM_BYTES = 8000;

const faults = { lostReplies: 0, cutStreams: 0 };
let posts = 0;

const badNetwork: Fetch = async (request) => {
  const response = await fetch(request);
  if (request.method === "POST" && ++posts % LOSE_EVERY === 1) {
    faults.lostReplies++;
    await response.arrayBuffer();
    throw new Error("the reply was lost");
  }
  if (!request.url.includes("/stream") || !response.ok) return response;
  let left = STREAM_BYTES;
  const cut = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      stream.enqueue(chunk.subarray(0, left));
      if ((left -= chunk.length) > 0) return;
      faults.cutStreams++;
      stream.terminate();
    },
  });
  return new Response(response.body?.pipeThrough(cut), response);
};

async function watch(api: Api, game: Game): Promise<Event[]> {
  const events = [];
  for await (const event of follow(api, game.id, game.version)) {
    events.push(event);
    if (event.type === "game_ended") break;
  }
  return events;
}

const hashes = (events: Event[]) => events.map((event) => event.hash);

const players: Pair = [await signUp("Ada", badNetwork), await signUp("Ben", badNetwork)];
for (const setup of SETUPS) {
  const started = await start(players, setup);
  const [{ game, events }, streamed] = await Promise.all([
    play(players, started),
    watch(players[0], started),
  ]);
  assert.equal(game.status, "finished");
  assert.ok(game.result?.winners.length);
  // A move that a retry had played twice would be in the stream, and in no reply.
  assert.deepEqual(hashes(streamed), hashes(events));
  assert.equal(events.length, game.version - started.version);
  assert.ok((await must(players[1].GET("/v1/games/{id}/audit", at(game)))).ok);
  console.log(`${game.kind}: ${game.version} events, won by seat ${game.result.winners.join()}`);
}
assert.ok(faults.lostReplies > 0 && faults.cutStreams > 0);
console.log(`through ${faults.lostReplies} lost replies and ${faults.cutStreams} cut streams`);
