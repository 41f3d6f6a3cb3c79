// The web page in Chromium, against the real server. One file, so that they start only once.

import { after, before, test } from "node:test";
import { bankOnABadLine, bankWithAFriend } from "./journeys/bank.js";
import { bridgeAgainstABot, bridgeAtARealTable, bridgeByKeyboard } from "./journeys/bridge.js";
import { demoAndRecords, disputeAndRuling } from "./journeys/replay.js";
import { launch } from "./support/person.js";
import { startServer } from "./support/server.js";

/** @type {Awaited<ReturnType<typeof startServer>>} */
let server;
/** @type {import("./support/person.js").World} */
let world;

before(async () => {
  server = await startServer();
  world = { ...server, browser: await launch() };
});

after(async () => {
  await world?.browser.close();
  await server?.stop();
});

test("the demo's link opens a case and its replay, and a dropped record is judged", (it) =>
  demoAndRecords(it, world));
test("two friends play Animal Bank to the end by invite code, then again", (it) =>
  bankWithAFriend(it, world));
test("a lost reply is retried without playing twice, and a broken stream resumes", (it) =>
  bankOnABadLine(it, world));
test("Balancing Bridge is played to the end by touch against a bot", (it) => bridgeAgainstABot(it, world));
test("an animal is rolled for, aimed and placed by keyboard alone", (it) => bridgeByKeyboard(it, world));
test("a guest's collapse is reported from a real table", (it) => bridgeAtARealTable(it, world));
test("a player disputes a roll and a referee awards the game", (it) => disputeAndRuling(it, world));
