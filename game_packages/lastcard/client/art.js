.pragma library
.import "cards.js" as Cards

// Layers for TableArt. Signs and glyphs are about 20 high, around the origin.

const paper = "#fffdf8";
const ground = "M11 4.5H89a6.5 6.5 0 0 1 6.5 6.5V129a6.5 6.5 0 0 1 -6.5 6.5H11a6.5 6.5 0 0 1 -6.5 -6.5V11a6.5 6.5 0 0 1 6.5 -6.5z";
const shade = "M95.5 44V129a6.5 6.5 0 0 1 -6.5 6.5H11a6.5 6.5 0 0 1 -6.5 -6.5V112Q66 104 95.5 44z";

const signs = {
    "R": "M0 9.6L-8.2 1.2A5.6 5.6 0 0 1 0 -6.2A5.6 5.6 0 0 1 8.2 1.2z",
    "Y": "M0 -10.8L3.5 -4.3L10.6 -2.9L5.6 2.3L6.5 9.5L0 6.4L-6.5 9.5L-5.6 2.3L-10.6 -2.9L-3.5 -4.3z",
    "G": "M9 -9.5C-3 -10 -9.5 -4.5 -8 5.6L-10 8.5L-8.5 10L-5.6 7.8C4.5 9.5 9.8 3 9 -9.5z",
    "B": "M0 -11C3 -6 8 -2 8 2.8A8 7.6 0 0 1 -8 2.8C-8 -2 -3 -6 0 -11z"
};

const plus = "M-12 0H-4M-8 -4V4";
const glyphs = {
    "0": "M-5.5 -3a5.5 6 0 0 1 11 0V3a5.5 6 0 0 1 -11 0z",
    "1": "M-4 -5.5L1.5 -9V9",
    "2": "M-5.3 -4.8A5.3 4.8 0 1 1 3.8 -0.8L-5.3 9H5.6",
    "3": "M-5 -6.3A5 4.2 0 1 1 -0.5 -0.6A5.6 4.8 0 1 1 -5.4 6",
    "4": "M3 9V-9L-6.5 4H6.5",
    "5": "M5 -9H-3.8L-4.6 -0.8A6 5.6 0 1 1 -5.2 6.6",
    "6": "M2.5 -9L-4.5 0.8A5.4 5.4 0 1 0 4.5 6.6A5.4 5.4 0 0 0 -4.5 0.8",
    "7": "M-5.6 -9H5.8L-2 9",
    "8": "M0 -0.9a4.7 4.1 0 1 1 0.01 0a5.6 5 0 1 1 -0.02 0",
    "9": "M-2.5 9L4.5 -0.8A5.4 5.4 0 1 0 -4.5 -6.6A5.4 5.4 0 0 0 4.5 -0.8",
    "S": "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0 -18 0M-6.3 6.3L6.3 -6.3",
    "R": "M-8 -2Q-8 -6 -3 -6H8M4 -10L8 -6L4 -2M8 2Q8 6 3 6H-8M-4 2L-8 6L-4 10",
    "D": plus + "M1.5 -4.6A4.8 4.6 0 1 1 9.8 -0.8L1.5 9H11.5",
    "F": plus + "M9.5 9V-9L1 4H12.5"
};

// Wide glyphs are drawn smaller.
const fit = {"S": 0.82, "R": 0.86, "D": 0.76, "F": 0.76};

function sign(color, fill, x, y, scale) {
    return {path: signs[color], fill, x, y, scale};
}

function glyph(rank, edge, x, y, size, rotation) {
    const pen = {path: glyphs[rank], x, y, scale: size * (fit[rank] ?? 1), rotation};
    return [Object.assign({stroke: edge, width: size > 1 ? 5.6 : 6.6}, pen), Object.assign({stroke: paper, width: size > 1 ? 3.5 : 3.9}, pen)];
}

// Four petals, one of each colour, 40 across at size 1.
function flower(x, y, size) {
    const petal = "M-1 -1H-11a9 9 0 0 1 -9 -9V-11a9 9 0 0 1 9 -9H-10a9 9 0 0 1 9 9z";
    return Array.from("RYGB", (color, turn) => ({path: petal, fill: Cards.colors[color].fill, stroke: paper, width: size < 1 ? 2.5 : 1.3, x, y, scale: size, rotation: 90 * turn}));
}

function corner(card, paint, turned) {
    const [x, y, below] = turned ? [83, 120, 98] : [17, 20, 42];
    const rotation = turned ? 180 : 0;
    if (card[1] === "W")
        return flower(x, y, 0.44);
    const mark = Cards.isWild(card) ? [] : [Object.assign(sign(card[0], paper, x, below, 0.66), {rotation})];
    return [...glyph(card[1], paint.deep, x, y, 0.92, rotation), ...mark];
}

function middle(card, paint) {
    if (!Cards.isWild(card)) {
        const underline = "69".includes(card[1]) ? [{path: "M41 105H59", stroke: paint.deep, width: 4}] : [];
        return [sign(card[0], paint.light, 50, 70, 3.9), ...underline, ...glyph(card[1], paint.deep, 50, 70, 2.45, 0)];
    }
    const petalSigns = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y], turn) => sign("RYGB"[turn], paper, 50 + 15.5 * x, 70 + 15.5 * y, 0.8));
    return [...flower(50, 70, 1.5), ...(card[1] === "W" ? petalSigns : glyph("F", paint.deep, 50, 70, 2.3, 0))];
}

function face(card) {
    const paint = Cards.colors[card[2] ?? card[0]];
    return [{path: ground, fill: paint.fill}, {path: shade, fill: "#16000000"}, ...middle(card, paint), ...corner(card, paint, false), ...corner(card, paint, true)];
}

function back() {
    const leaf = "M-9 -24H9a4 4 0 0 1 4 4V6a4 4 0 0 1 -4 4H-9a4 4 0 0 1 -4 -4V-20a4 4 0 0 1 4 -4z";
    const fan = Array.from("RYGB", (color, place) => ({path: leaf, fill: Cards.colors[color].fill, stroke: paper, width: 1.6, x: 36.5 + 9 * place, y: place % 3 ? 74 : 77, rotation: -33 + 22 * place}));
    return [
        {path: ground, fill: "#33296b"},
        {path: shade, fill: "#22000000"},
        {path: "M15 11H85a4 4 0 0 1 4 4V125a4 4 0 0 1 -4 4H15a4 4 0 0 1 -4 -4V15a4 4 0 0 1 4 -4zM50 20l4 6l-4 6l-4 -6zM50 108l4 6l-4 6l-4 -6z", stroke: "#8577d6", width: 1.3},
        ...fan
    ];
}
