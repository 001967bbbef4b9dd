// Tic-tac-toe on Colyseus, which patches at once after each move: node colyseus.mjs PORT

import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { EMPTY, isFree, outcome } from "./rules.mjs";

const HOUR_MILLIS = 3_600_000;

const State = schema({ players: ["string"], cells: ["int8"], turn: "uint8", result: "string" });

class TicTacToe extends Room {
  maxClients = 2;

  // At 0 or null every room would still wake 60 times a second, to tick its clock.
  patchRate = HOUR_MILLIS;

  onCreate() {
    this.state = new State({ cells: Array(9).fill(EMPTY), turn: 0 });
    this.onMessage("mark", (client, cell) => this.mark(client, cell));
  }

  onJoin(client) {
    this.state.players.push(client.sessionId);
    if (this.state.players.length === this.maxClients) this.broadcastPatch();
  }

  mark(client, cell) {
    const { players, cells, turn, result } = this.state;
    const isUnderWay = players.length === this.maxClients && !result;
    if (!isUnderWay || players[turn] !== client.sessionId || !isFree(cells, cell)) {
      client.send("refused");
      return;
    }

    cells[cell] = turn;
    this.state.turn = 1 - turn;
    this.state.result = outcome(cells.toArray());
    this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("tictactoe", TicTacToe);
await server.listen(Number(process.argv[2]), "127.0.0.1");
