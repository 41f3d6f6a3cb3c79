// A dice game with the length and state of Animal Bank for two: six rounds, in which each player
// spends three actions and then feeds their herd, so 48 moves.
const { INVALID_MOVE } = require("boardgame.io/core");

const FOODS = ["seeds", "fish", "meat"];
const ROUNDS = 6;
const ACTIONS = 3;
const PRICE = 4;
const LARGEST_HERD = 5;

/**
 * @typedef {{ favourite: string, animals: number, debt: number, food: Record<string, number> }} Herd
 * @typedef {{ give: string, take: string, ratio: number[] }} Card
 * @typedef {{ fed: number, actions: number, dice: number[], stock: Record<string, number>,
 *   cards: Card[], herds: Herd[] }} Table
 */

/** @param {number} count */
const ofEachFood = (count) => Object.fromEntries(FOODS.map((food) => [food, count]));

/**
 * Moves food from the stock to a herd, or back if `count` is negative, as far as there is any.
 * @param {Table} table @param {Herd} herd @param {string} food @param {number} count
 */
function deal(table, herd, food, count) {
  const moved = Math.max(Math.min(count, table.stock[food]), -herd.food[food]);
  table.stock[food] -= moved;
  herd.food[food] += moved;
  return Math.abs(moved);
}

/** @param {Table} table @param {Herd} herd */
const canGrow = (table, herd) =>
  table.actions > 0 && herd.animals < LARGEST_HERD && herd.food[herd.favourite] >= PRICE;

/** @type {import("boardgame.io").Game<Table> & { name: string }} */
const game = {
  name: "herds",
  // Undo keeps whole copies of the state in every write.
  disableUndo: true,
  setup: ({ ctx }) => ({
    fed: 0,
    actions: ACTIONS,
    dice: [],
    stock: ofEachFood(20),
    cards: [
      { give: "seeds", take: "fish", ratio: [2, 3] },
      { give: "meat", take: "seeds", ratio: [1, 2] },
    ],
    herds: ctx.playOrder.map((_, seat) => ({
      favourite: FOODS[seat],
      animals: 1,
      debt: 0,
      food: ofEachFood(0),
    })),
  }),
  moves: {
    roll({ G, ctx, random }) {
      if (G.actions === 0) return INVALID_MOVE;
      const herd = G.herds[ctx.playOrderPos];
      G.actions -= 1;
      G.dice = random.D6(herd.animals);
      for (const face of G.dice) {
        if (face <= 4) deal(G, herd, FOODS[face - 1] ?? herd.favourite, 1);
      }
    },
    grow({ G, ctx }) {
      const herd = G.herds[ctx.playOrderPos];
      if (!canGrow(G, herd)) return INVALID_MOVE;
      G.actions -= 1;
      deal(G, herd, herd.favourite, -PRICE);
      herd.animals += 1;
    },
    feed({ G, ctx, events }) {
      const herd = G.herds[ctx.playOrderPos];
      let hunger = herd.animals;
      for (const food of FOODS) hunger -= deal(G, herd, food, -hunger);
      herd.debt += hunger;
      G.fed += 1;
      G.actions = ACTIONS;
      events.endTurn();
    },
  },
  endIf: ({ G, ctx }) =>
    G.fed === ROUNDS * ctx.numPlayers && { scores: G.herds.map((h) => h.animals - h.debt) },
};

/**
 * The name of a legal move for the seat whose turn it is.
 * @param {import("boardgame.io").State<Table>} state
 */
function chooseMove({ G, ctx }) {
  if (G.actions === 0) return "feed";
  return canGrow(G, G.herds[ctx.playOrderPos]) ? "grow" : "roll";
}

module.exports = { game, chooseMove };
