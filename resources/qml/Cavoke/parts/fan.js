.pragma library

// Lengths are in card widths.

// Any closer, and the corner of a card is covered.
const tightestStep = 0.27;
const rowStep = 0.66;
const mostRows = 3;

function rowsFor(count, room) {
    const fitting = Math.max(1, Math.floor((room - 1.2) / tightestStep) + 1);
    return Math.max(1, Math.min(mostRows, Math.ceil(count / fitting)));
}

// The centre of a card, measured from where a lone card's would be. The first row is at the back.
function place(index, count, room, widestStep, curve) {
    const rows = rowsFor(count, room);
    const perRow = Math.max(1, Math.ceil(count / rows));
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const step = Math.max(0, Math.min(widestStep, (room - 1.2) / Math.max(1, perRow - 1)));
    const x = (index % perRow - (inRow - 1) / 2) * step;
    const half = Math.max(2, (perRow - 1) * step / 2);
    const sag = 0.14 * curve;
    return {
        x: x,
        y: sag * ((x / half) ** 2 - 1) - (rows - 1 - row) * rowStep,
        rotation: Math.atan(2 * sag * x / half ** 2) * 180 / Math.PI
    };
}

// Tells equal cards apart, so that each keeps its item while others come and go.
function keysOf(cards) {
    const seen = new Map();
    return Array.from(cards, card => {
        seen.set(card, (seen.get(card) ?? 0) + 1);
        return `${seen.get(card)} ${card}`;
    });
}
