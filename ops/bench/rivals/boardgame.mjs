// Tic-tac-toe on boardgame.io, with its default store in memory: node boardgame.mjs PORT

import { createRequire } from "node:module";
import { EMPTY, isFree, outcome } from "./rules.mjs";

// Its entry points are folders, which only `require` can resolve.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

function mark({ G, playerID }, cell) {
  if (!isFree(G.cells, cell)) return INVALID_MOVE;
  G.cells[cell] = Number(playerID);
}

// The framework itself checks the credentials, the turn and the state's version.
const game = {
  name: "tictactoe",
  setup: () => ({ cells: Array(9).fill(EMPTY) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { mark },
  endIf: ({ G }) => outcome(G.cells),
};

// `port` goes to Node's `listen` as it is, which is the only way to name a host.
const address = { host: "127.0.0.1", port: Number(process.argv[2]) };
await Server({ games: [game], origins: [Origins.LOCALHOST] }).run({ port: address });
