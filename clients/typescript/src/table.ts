// Two players who know no rules: each move is one of the game's `actions`.

import type { Event, Game, NewGame } from "../generated/api.js";
import { type Api, type Fetch, connect, must } from "./client.js";

export type Pair = [Api, Api];

export const url = process.env.MENAGERIE_URL ?? "http://127.0.0.1:8080";

export const at = (game: Game) => ({ params: { path: { id: game.id } } });

export async function signUp(name: string, network?: Fetch): Promise<Api> {
  const { token } = await must(connect(url).POST("/v1/players", { body: { name } }));
  return connect(url, token, network);
}

export async function start([host, friend]: Pair, setup: NewGame): Promise<Game> {
  const game = await must(host.POST("/v1/games", { body: setup }));
  const body = { invite_code: game.invite_code };
  return must(friend.POST("/v1/games/{id}/seats", { ...at(game), body }));
}

/** Plays until the game ends. Returns it, and the events that the moves' replies held. */
export async function play(players: Pair, game: Game): Promise<{ game: Game; events: Event[] }> {
  const events: Event[] = [];
  while (game.status === "playing") {
    // Half of the offers get an answer.
    const asked = Math.random() < 0.5 ? game.animal_bank?.offer?.to : undefined;
    const seat = asked ?? game.awaiting[0];
    const player = players[seat === 0 ? 0 : 1];
    if (game.you !== seat) game = await must(player.GET("/v1/games/{id}", at(game)));

    const moves = game.actions.filter((action) => action.type !== "resign");
    const type = any([...new Set(moves.map((move) => move.type))]);
    const body = any(moves.filter((move) => move.type === type));
    const reply = await must(player.POST("/v1/games/{id}/commands", { ...at(game), body }));
    events.push(...reply.events);
    game = reply.game;
  }
  return { game, events };
}

function any<T>(choices: T[]): T {
  const choice = choices[Math.floor(Math.random() * choices.length)];
  if (choice === undefined) throw new Error("an awaited player has no move");
  return choice;
}
