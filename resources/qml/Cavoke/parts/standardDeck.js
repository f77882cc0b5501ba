.pragma library
.import "paths.js" as Paths
.import "courts.js" as Courts

// The layers of a standard card, around its centre.

const suits = {
    "S": "M0 -10.5C3 -6 9.5 -2.5 9.5 2.2C9.5 7.4 3 8.2 1 4.4Q1.3 8.4 3.6 10.5L-3.6 10.5Q-1.3 8.4 -1 4.4C-3 8.2 -9.5 7.4 -9.5 2.2C-9.5 -2.5 -3 -6 0 -10.5Z",
    "H": "M0 10C-3 6 -10 1.5 -10 -4C-10 -10.5 -2 -11.5 0 -5.6C2 -11.5 10 -10.5 10 -4C10 1.5 3 6 0 10Z",
    "D": "M0 -11Q3.6 -5 8.4 0Q3.6 5 0 11Q-3.6 5 -8.4 0Q-3.6 -5 0 -11Z",
    "C": "M-2.6 -1.6C-7 -5.5 -4 -10.5 0 -10.5C4 -10.5 7 -5.5 2.6 -1.6C6.5 -4 10 -1.3 10 2.3C10 7.6 3.2 8.6 1 3.8Q1.2 8.4 3.6 10.5L-3.6 10.5Q-1.2 8.4 -1 3.8C-3.2 8.6 -10 7.6 -10 2.3C-10 -1.3 -6.5 -4 -2.6 -1.6Z"
};

// Pen strokes, so that a card looks the same whatever fonts there are.
const letters = {
    "2": "M-5 -5C-4.5 -11 5 -10.5 5 -4.5C5 0 -3 3.5 -5 9L5.3 9",
    "3": "M-4.5 -9L4.7 -9L-0.8 -2C7.5 -2.5 6.5 9.2 -0.3 9.2Q-4 9.2 -5.3 6.2",
    "4": "M2.8 9L2.8 -9L-6 4.2L6 4.2",
    "5": "M4.5 -9L-3.6 -9L-4.5 -1C1 -4.5 5.4 -1.3 5.4 3.3C5.4 10 -3 11 -5.2 6.4",
    "6": "M3 -9C-3 -8.5 -5.3 -2 -5.3 3.3C-5.3 11.2 5.3 11.2 5.3 3.5C5.3 -3.5 -4 -4 -5.3 2.5",
    "7": "M-5.3 -9L5.3 -9Q0 -1 -1.8 9",
    "8": "M0 -1C-6 -1.5 -6 -9.2 0 -9.2C6 -9.2 6 -1.5 0 -1C-7.2 -0.5 -7.2 9.2 0 9.2C7.2 9.2 7.2 -0.5 0 -1",
    "9": "M-3 9C3 8.5 5.3 2 5.3 -3.3C5.3 -11.2 -5.3 -11.2 -5.3 -3.5C-5.3 3.5 4 4 5.3 -2.5",
    "T": "M-8 -7.3L-5.8 -9L-5.8 9" + Paths.placed(Paths.panel(8, 18.4, 4), 3.6, 0, 1),
    "J": "M-0.5 -9L4 -9L4 4C4 11 -5 11 -5 4.5",
    "Q": Paths.panel(11.5, 18.4, 5.7) + "M1 4L6.5 10.5",
    "K": "M-4.8 -9L-4.8 9M5 -9L-4.8 2.5M-1 -1.5L5.5 9",
    "A": "M-6.2 9L0 -9L6.2 9M-4 3.8L4 3.8",
    "O": Paths.panel(11.5, 18.4, 5.7),
    "E": "M4.5 -9L-4.5 -9L-4.5 9L4.5 9M-4.5 0L3 0",
    "R": "M-4.5 9L-4.5 -9L0 -9C7 -9 7 0.5 0 0.5L-4.5 0.5M0.5 0.5L5.2 9"
};

const ends = [[-15, -39], [15, -39], [-15, 39], [15, 39]];
const six = [...ends, [-15, 0], [15, 0]];
const eight = [...ends, [-15, -13], [15, -13], [-15, 13], [15, 13]];
const pips = {
    "2": [[0, -39], [0, 39]],
    "3": [[0, -39], [0, 0], [0, 39]],
    "4": ends,
    "5": [...ends, [0, 0]],
    "6": six,
    "7": [...six, [0, -20]],
    "8": [...six, [0, -20], [0, 20]],
    "9": [...eight, [0, 0]],
    "T": [...eight, [0, -26], [0, 26]]
};

function joker(ink, isRed) {
    const word = Array.from("JOKER", (letter, place) => Paths.placed(letters[letter], -37, -57 + place * 15, 0.6));
    return [...Courts.joker(isRed), {path: Paths.withHalfTurn(word.join("")), stroke: ink, width: 2.4}];
}

function middle(rank, suit, ink, isRed) {
    if (rank in pips)
        return [{path: pips[rank].map(([x, y]) => Paths.placed(suit, x, y, y > 0 ? -0.88 : 0.88)).join(""), fill: ink}];
    if (rank !== "A")
        return Courts.court(rank, suit, isRed);
    return [{path: Paths.oval(0, 0, 29) + Paths.oval(0, 0, 26.5), stroke: "#d9b565", width: 0.8}, {path: suit, scale: 1.8, fill: ink}];
}

function layers(card) {
    const code = card.toUpperCase().replace("10", "T");
    const isRed = /^(.[HD]|RJ)$/.test(code);
    const ink = isRed ? "#c9282d" : "#1d232e";
    if (code === "BJ" || code === "RJ")
        return joker(ink, isRed);
    if (!/^[2-9TJQKA][SHDC]$/.test(code))
        return [];
    const [rank, suit] = [code[0], suits[code[1]]];
    return [
        ...middle(rank, suit, ink, isRed),
        {path: Paths.withHalfTurn(Paths.placed(letters[rank], -36.5, -53, 1)), stroke: ink, width: 3.2},
        {path: Paths.withHalfTurn(Paths.placed(suit, -36.5, -31, 0.72)), fill: ink}
    ];
}
