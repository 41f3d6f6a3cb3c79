// What lies around the bridge: the cards and the valleys.

import { div, h, span } from "../lib/dom.js";
import { badge, icon, panel } from "../lib/ui.js";
import { capital, counted, nameAt } from "../lib/words.js";
import { VALLEYS } from "./report.js";
import { thumbnail } from "./shapes.js";

/** @param {Parts} parts @param {Card[]} cards @param {string} label */
export const cardRow = (parts, cards, label, className = "") =>
  h(
    "ul",
    { class: `cards ${className}`, "aria-label": label },
    cards.map(({ animals }) =>
      h(
        "li",
        {},
        animals.map((it) => thumbnail(parts, it)),
      ),
    ),
  );

/** A face of the die, or the valley that it stands for. @param {string} face */
export const emblem = (face) => span(`emblem ${face}`, icon(face));

/** @param {Parts} parts @param {Game} game @param {Bridge} bridge */
export function sitters(parts, game, bridge) {
  const sitter = (/** @type {Bridge["players"][number]} */ { seat, cards_left, hand = [], completed }) => {
    const hasResigned = game.seats.some((it) => it.seat === seat && it.resigned);
    const name = div(
      "row tight",
      h("strong", { class: "clip" }, nameAt(game, seat)),
      seat === game.you && badge("You"),
      hasResigned && badge("Resigned"),
    );
    return h(
      "li",
      { class: `sitter ${game.awaiting.includes(seat) ? "awaited" : ""}` },
      div("spread", name, span("muted unbroken", `${counted(cards_left, "card")} left`)),
      !game.your_seats.includes(seat) && hand.length > 0 && cardRow(parts, hand, "In hand"),
      completed.length > 0 && cardRow(parts, completed, "Completed", "completed"),
    );
  };
  return h("ul", { class: "sitters" }, bridge.players.map(sitter));
}

/** @param {Parts} parts @param {Bridge} bridge */
export function valleys(parts, bridge) {
  const row = (/** @type {string} */ name) => {
    const animals = bridge.pieces
      .filter(({ valley }) => valley === name)
      .map(({ id }) => thumbnail(parts, id));
    return h("li", { class: "valley" }, emblem(name), span("name", capital(name)), div("row tight", animals));
  };
  return panel("The valleys", h("ul", { class: "stack" }, VALLEYS.map(row)));
}
