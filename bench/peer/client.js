// One client, which plays both seats of one game after another.
//
// It speaks boardgame.io's socket protocol directly. The library's own client would also run every
// move locally, and take processor time from the server. One socket carries both seats' moves,
// each with its credentials, so the server sends one reply a move where a real table needs two.
//
// A move counts as confirmed when the server sends the next state. boardgame.io sends that BEFORE
// it writes to its store (`Master.onUpdate`), whereas Menagerie replies after its commit, so this
// favours the peer. The writes can't pile up unseen: a game's next move queues behind them.
const { LobbyClient } = require("boardgame.io/client");
const { io } = require("socket.io-client");
const { game, chooseMove } = require("./game");

/**
 * Plays until the process ends, and reports how many milliseconds each move took.
 * @param {string} server @param {(milliseconds: number) => void} confirmed
 * @returns {Promise<never>}
 */
async function play(server, confirmed) {
  const lobby = new LobbyClient({ server });
  const socket = io(`${server}/${game.name}`, { transports: ["websocket"], forceNew: true });
  /**
   * The server answers under the name that it was asked by, and says nothing to a refused move.
   * @param {string} name @param {unknown[]} args @returns {Promise<any>}
   */
  const ask = (name, ...args) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`no answer to "${name}"`)), 30_000);
      socket.once(name, (_match, answer) => {
        clearTimeout(timer);
        resolve(answer);
      });
      socket.emit(name, ...args);
    });

  for (;;) {
    const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
    /** @type {Record<string, string>} */
    const credentials = {};
    for (const playerID of ["0", "1"]) {
      const seat = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
      credentials[playerID] = seat.playerCredentials;
    }
    let { state } = await ask("sync", matchID, null);
    while (!state.ctx.gameover) {
      const { _stateID: version } = state;
      const playerID = state.ctx.currentPlayer;
      const type = chooseMove(state);
      const payload = { type, args: [], playerID, credentials: credentials[playerID] };
      const sent = performance.now();
      state = await ask("update", { type: "MAKE_MOVE", payload }, version, matchID, playerID);
      if (state._stateID !== version + 1) throw new Error(`"${type}" was not applied`);
      confirmed(performance.now() - sent);
    }
  }
}

module.exports = { play };
