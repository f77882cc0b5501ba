.pragma library

// These paths use only M, L, Q, C and Z, so every pair of numbers is a point.

function mapped(path, move) {
    return path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => move(Number(x), Number(y)).map(n => n.toFixed(2)).join(" "));
}

// A negative scale turns the drawing upside down.
function placed(path, left, top, scale) {
    return mapped(path, (x, y) => [left + x * scale, top + y * scale]);
}

function withMirror(path) {
    return path + mapped(path, (x, y) => [-x, y]);
}

function withHalfTurn(path) {
    return path + placed(path, 0, 0, -1);
}

function oval(left, top, across, down = across) {
    const unit = "M1 0C1 0.552 0.552 1 0 1C-0.552 1 -1 0.552 -1 0C-1 -0.552 -0.552 -1 0 -1C0.552 -1 1 -0.552 1 0Z";
    return mapped(unit, (x, y) => [left + x * across, top + y * down]);
}

// Centred on the origin.
function panel(width, height, radius) {
    const [x, y] = [width / 2, height / 2];
    const [p, q] = [x - radius, y - radius];
    const [u, v] = [x - radius * 0.448, y - radius * 0.448];
    return `M${-p} ${-y}L${p} ${-y}C${u} ${-y} ${x} ${-v} ${x} ${-q}L${x} ${q}C${x} ${v} ${u} ${y} ${p} ${y}`
        + `L${-p} ${y}C${-u} ${y} ${-x} ${v} ${-x} ${q}L${-x} ${-q}C${-x} ${-v} ${-u} ${-y} ${-p} ${-y}Z`;
}

// Every card's paper, and its shadow in two steps.
var card = panel(100, 140, 9);
var nearShadow = placed(panel(102.5, 142, 10), 0, 1, 1);
var farShadow = placed(panel(106, 145, 12), 0, 2, 1);
