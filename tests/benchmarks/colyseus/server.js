// Tic-tac-toe on Colyseus, on a free port of loopback. Run: node server.js

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);
const PLAYING = 0;
const DRAW = 3;

// load/players.py reads these fields by their order. A mark or a winner is its seat plus one.
const State = schema({ moves: t.uint8(), result: t.uint8(), board: t.array("uint8") }, "State");

class TicTacToe extends Room {
  maxClients = 2;
  // Each move sends its own patch. With null here, every room would run a timer at 60 Hz.
  patchRate = 3_600_000;
  state = new State({ moves: 0, result: PLAYING });
  seats = new Map();

  onCreate() {
    this.state.board.push(...new Array(9).fill(0));
    this.onMessage("mark", (client, square) => this.mark(client, square));
  }

  onJoin(client, { seat }) {
    if (![0, 1].includes(seat) || this.seats.has(seat)) throw new Error("That seat is not free.");
    this.seats.set(seat, client.sessionId);
  }

  mark(client, square) {
    const { state } = this;
    const seat = state.moves % 2;
    const isTheirTurn = state.result === PLAYING && this.seats.get(seat) === client.sessionId;
    if (!isTheirTurn || state.board[square] !== 0) return client.error(400, "Illegal move.");
    state.board[square] = seat + 1;
    state.moves += 1;
    const holds = (each) => state.board[each] === seat + 1;
    if (LINES.some((line) => line.every(holds))) state.result = seat + 1;
    else if (state.moves === 9) state.result = DRAW;
    this.broadcastPatch();
  }
}

// As seldom as boardgame.io pings. The usual three seconds would count against its moves.
const transport = new WebSocketTransport({ pingInterval: 25_000 });
const server = new Server({ transport, greet: false });
server.define("tictactoe", TicTacToe);
await server.listen(0, "127.0.0.1");
const { address, port } = transport.server.address();
console.log(`Listening on http://${address}:${port}`);
