// Tic-tac-toe on boardgame.io, on a free port of loopback.
// Run: node --expose-gc server.js [FOLDER | POSTGRESQL_URL]. With neither, matches stay in memory.

const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);

const tictactoe = {
  name: "tictactoe",
  // Ours has no undo, so theirs should not pay for one.
  disableUndo: true,
  setup: () => ({ board: new Array(9).fill("") }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, square) {
      if (G.board[square] !== "") return INVALID_MOVE;
      G.board[square] = playerID;
    },
  },
  endIf({ G: { board }, ctx }) {
    const holds = (square) => board[square] === ctx.currentPlayer;
    if (LINES.some((line) => line.every(holds))) return { winners: [ctx.currentPlayer] };
    if (!board.includes("")) return { winners: [] };
  },
};

function openStore(place) {
  if (!place) return undefined;
  if (!place.startsWith("postgresql:")) return new FlatFile({ dir: place });
  const { PostgresStore } = require("bgio-postgres");
  return new PostgresStore(place, { logging: false });
}

// Sent before each reading of memory, so that garbage does not count.
process.on("SIGUSR2", () => global.gc());

Server({ games: [tictactoe], db: openStore(process.argv[2]), origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => {
    const { address, port } = appServer.address();
    console.log(`Listening on http://${address}:${port}`);
  });
