.pragma library

// Lengths are in card widths, unless they are said to be in pixels.

// Any closer, and the corner of a card is covered.
const tightestStep = 0.27;
const rowStep = 0.66;
const mostRows = 3;
// In pixels: the strip of a card that a finger hits, and the step that leaves it over a lifted row.
const finger = 44;
const fingerRowStep = 56;
const readableCard = 38;
const narrowestCard = 20;

// How a hand is laid out. `width` and `cardWidth` are in pixels.
function shapeOf(count, rows, width, cardWidth, widestStep, leastRowPixels) {
    const perRow = Math.max(1, Math.ceil(count / rows));
    const step = Math.max(0, Math.min(widestStep, (width / cardWidth + 0.001 - 1.2) / Math.max(1, perRow - 1)));
    return {rows, perRow, cardWidth, step, rowStep: Math.max(rowStep, leastRowPixels / cardWidth), crowded: perRow > 1 && step * cardWidth < finger};
}

// As few rows as leave every corner in sight.
function forMouse(count, width, cardWidth, spread) {
    const fitting = Math.max(1, Math.floor((width / cardWidth + 0.001 - 1.2) / tightestStep) + 1);
    return shapeOf(count, Math.max(1, Math.min(mostRows, Math.ceil(count / fitting))), width, cardWidth, spread, 0);
}

// The rows and the size of card that are easiest to hit, or else to read, in `width` by `height` pixels.
function forTouch(count, width, height, cardWidth, spread, rowHeight, interactive) {
    const leastRowPixels = interactive ? fingerRowStep : 0;
    const shapes = Array.from({length: Math.max(1, Math.min(mostRows, count))}, (_, behind) => {
        const steps = Math.max(0, Math.ceil(count / (behind + 1)) - 1);
        const fitting = Math.min(cardWidth, width / (1.2 + tightestStep * steps), height / (rowHeight + behind * rowStep), (height - behind * leastRowPixels) / rowHeight);
        const roomy = (width - steps * finger) / 1.2;
        const chosen = Math.max(narrowestCard, interactive && roomy >= 0.8 * fitting ? Math.min(fitting, roomy) : fitting);
        return shapeOf(count, behind + 1, width, chosen, interactive ? Math.max(spread, (finger + 2) / chosen) : spread, leastRowPixels);
    });
    // A wide strip is worth little on a card that is too small to read.
    const readable = shape => shape.cardWidth * (shape.cardWidth >= readableCard ? 0.85 : 0.45);
    const worth = shape => interactive ? Math.min(finger, shape.perRow > 1 ? shape.step * shape.cardWidth : finger, readable(shape)) : shape.cardWidth;
    return shapes.reduce((best, shape) => worth(shape) > worth(best) ? shape : best);
}

// The centre of a card, measured from where a lone card's would be. The first row is at the back.
// The others in its row close up to leave the card at `opened` a strip for a finger.
function place(index, count, shape, curve, opened) {
    const {rows, perRow, step} = shape;
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const [nth, open] = [index % perRow, opened - row * perRow];
    const gap = open >= 0 && open < inRow - 1 && inRow > 2 ? Math.max(0, (finger + 4) / shape.cardWidth - step) : 0;
    const closer = gap > 0 ? gap / (inRow - 2) : 0;
    const x = (nth - (inRow - 1) / 2) * step - nth * closer + (nth > open ? gap + closer : 0);
    const half = Math.max(2, (perRow - 1) * step / 2);
    const sag = 0.14 * curve;
    return {
        x: x,
        y: sag * ((x / half) ** 2 - 1) - (rows - 1 - row) * shape.rowStep,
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
