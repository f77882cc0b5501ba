.pragma library

// A board is a string of "X", "O" and spaces, row by row. Everything here is read from it alone,
// so the game also runs on rules that say nothing of turns or winners.

const marks = ["X", "O"];

function cellsOf(state, boardSize) {
    if (state.length === 9 || state.length === 25)
        return state;
    return " ".repeat(boardSize === 5 ? 25 : 9);
}

function seatToMove(cells) {
    return cells.replace(/ /g, "").length % 2;
}

// The cells of the longest winning run, in order; empty if there is none.
function winningRun(cells) {
    const side = Math.sqrt(cells.length);
    let best = [];
    for (let start = 0; start < cells.length; start++) {
        if (cells[start] === " ")
            continue;
        for (const [right, down] of [[1, 0], [0, 1], [1, 1], [-1, 1]]) {
            const run = [];
            let column = start % side;
            let row = Math.floor(start / side);
            while (column >= 0 && column < side && cells[row * side + column] === cells[start]) {
                run.push(row * side + column);
                column += right;
                row += down;
            }
            if (run.length > best.length)
                best = run;
        }
    }
    return best.length >= (side === 3 ? 3 : 4) ? best : [];
}
