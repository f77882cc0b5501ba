.pragma library

// One string for each cell, and "" for an empty one.
function contents(pieces, count) {
    return Array.from({length: count}, (_, cell) => {
        const piece = String(pieces?.[cell] ?? "");
        return piece === " " || piece === "." ? "" : piece;
    });
}

// The cell from which each piece of `after` came, or -1 for a new piece and an empty cell.
function origins(before, after, columns, lastMove) {
    const found = after.map((piece, cell) => piece && piece === before[cell] ? cell : -1);
    const left = new Set(before.map((_, cell) => cell).filter(cell => before[cell] && found[cell] < 0));
    const link = (from, to) => {
        if (after[to] && found[to] < 0 && left.delete(from))
            found[to] = from;
    };
    // The last move comes first, since its piece may have changed on the way, as by promotion.
    if (lastMove.length > 1 && !after[lastMove[0]])
        link(lastMove[0], lastMove[lastMove.length - 1]);
    const apart = ([from, to]) => Math.hypot(from % columns - to % columns, Math.floor(from / columns) - Math.floor(to / columns));
    const pairs = [];
    left.forEach(from => after.forEach((piece, to) => {
        if (piece === before[from] && found[to] < 0)
            pairs.push([from, to]);
    }));
    pairs.sort((one, other) => apart(one) - apart(other)).forEach(([from, to]) => link(from, to));
    return found;
}

// a to z, then aa, ab and so on.
function letters(column) {
    return (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(97 + column % 26);
}
