// The pieces, as TableArt layers. They are designed on 100 by 100.

const paints = {
    white: {lit: "#fffaf0", shade: "#e2d0ad", edge: "#382b1e", detail: "#382b1e"},
    black: {lit: "#4b515c", shade: "#2b2f37", edge: "#111317", detail: "#b9bfca"}
};

// A profile is the right half of an outline, from top to foot, with x measured from the middle.
// Each step is a point, after one or two control points if it is a curve.
function pointsOf(step, across) {
    return step.filter((_, index) => index % 2 === 0).map((x, index) => `${50 + x * across} ${step[2 * index + 1]}`);
}

function segment(points) {
    return "LQC"[points.length - 1] + points.join(" ");
}

function outline(left, right, across) {
    const down = right.slice(1).map(step => segment(pointsOf(step, across)));
    const up = left.slice(1).map((step, index) => {
        const controls = pointsOf(step, -1).slice(0, -1).reverse();
        return segment(controls.concat(pointsOf(left[index], -1).pop()));
    });
    return "M" + pointsOf(left[0], 1) + down.join("") + up.reverse().join("") + "Z";
}

// A part that was turned on a lathe. The light reaches as far as `lit`, or most of the way.
function turned(profile, lit) {
    return {whole: outline(profile, profile, 1), lit: outline(profile, lit || profile, lit ? 1 : 0.6)};
}

function collar(half, top, foot) {
    const [round, middle] = [(foot - top) / 2, (foot + top) / 2];
    return turned([[0, top], [half - round, top], [half, top, half, middle], [half, foot, half - round, foot], [0, foot]]);
}

function base(half) {
    return turned([[0, 78], [half - 7, 78], [half, 78, half, 85], [half, 87], [half, 89, half - 2, 89], [0, 89]]);
}

function circle(x, y, radius) {
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

function pearl(x, y) {
    return {whole: circle(50 + x, y, 4.4), lit: circle(50 + x, y, 4.4)};
}

const crown = [[0, 19], [7.5, 43], [16.5, 23], [19, 46], [31, 31]];
const orb = [[0, 24], [5, 24, 8.5, 28, 8.5, 35]];
const head = "M29 78C29 66 38 60 44 53C46 50.5 47 48 47 45C43 49 38 50 35 52C32 54 31 58 26.5 58C21 58 15 54 15 49C15 45 22 37 26 30C28 26 31 23 35 21L34.5 11L44 18L49.5 10";
const robe = [collar(21, 63, 70), turned([[0, 70], [17, 70], [18, 75, 23, 78], [0, 78]]), base(30)];

const shapes = {
    p: {
        foot: 24,
        parts: [
            turned([[0, 21], [7.5, 21, 13, 26.5, 13, 34], [13, 38.5, 11, 42, 7.5, 45], [0, 45]]),
            collar(15, 45, 52),
            turned([[0, 52], [7.5, 52], [7.5, 64, 11, 72, 17, 78], [0, 78]]),
            base(24)
        ]
    },
    n: {
        foot: 29,
        parts: [{whole: head + "L53.5 19C71 22 79 44 73 78Z", lit: head + "L51 22C63 28 68 47 63 78Z"}, base(29)],
        lines: "M57 28L61 25M63 37L68 35M66 47L71.5 46M66.5 57L72 57M21.5 48L22.5 46.5",
        dots: circle(35.5, 32, 2.6)
    },
    b: {
        foot: 27,
        parts: [
            pearl(0, 13.2),
            turned([[0, 17.6], [9, 24, 17, 32, 17, 42], [17, 47, 14.5, 51.5, 11, 55], [0, 55]]),
            collar(17, 55, 62),
            turned([[0, 62], [9, 62], [9, 69, 13, 74, 20, 78], [0, 78]]),
            base(27)
        ],
        lines: "M58 30L49 42"
    },
    r: {
        foot: 29,
        parts: [
            turned([[0, 17], [5.5, 17], [5.5, 24], [13, 24], [13, 17], [24, 17], [24, 33], [0, 33]], [[0, 17], [5.5, 17], [5.5, 24], [13, 24], [13, 17], [16, 17], [16, 33], [0, 33]]),
            turned([[0, 33], [24, 33], [16, 40], [0, 40]]),
            turned([[0, 40], [16, 40], [16, 52, 17, 62, 19.5, 71], [0, 71]]),
            collar(24, 71, 78),
            base(29)
        ]
    },
    q: {
        foot: 30,
        parts: [
            turned(crown.concat([[27, 43, 22, 54, 18, 63], [0, 63]]), crown.slice(0, 4).concat([[16, 55, 11, 63], [0, 63]])),
            pearl(0, 14.5), pearl(-17.5, 18.7), pearl(17.5, 18.7), pearl(-32.8, 27), pearl(32.8, 27)
        ].concat(robe),
        dots: circle(50, 54, 2.4) + circle(40, 55, 1.8) + circle(60, 55, 1.8)
    },
    k: {
        foot: 30,
        parts: [
            turned([[0, 6], [3.2, 6], [3.2, 11], [8.5, 11], [8.5, 17.4], [3.2, 17.4], [3.2, 24], [0, 24]]),
            turned(orb.concat([[15, 28, 31, 29, 31, 42], [31, 51, 22, 56, 18, 63], [0, 63]]), orb.concat([[13, 31, 23, 32, 23, 42], [23, 51, 15, 56, 11, 63], [0, 63]]))
        ].concat(robe),
        lines: "M41.7 37C43 45 49 50 50 59C51 50 57 45 58.3 37"
    }
};

// `piece` is a letter of FEN, which is a capital for White. It is drawn `size` wide, around 0, 0.
export function drawing(piece, size) {
    const shape = shapes[piece.toLowerCase()];
    const paint = piece === piece.toUpperCase() ? paints.white : paints.black;
    const whole = shape.parts.map(part => part.whole).join("");
    const reach = shape.foot + 4;
    return [
        {path: `M${51 - reach} 88.5a${reach} 5 0 1 0 ${2 * reach} 0a${reach} 5 0 1 0 ${-2 * reach} 0Z`, fill: "#30000000"},
        {path: whole, fill: paint.shade},
        {path: shape.parts.map(part => part.lit).join(""), fill: paint.lit},
        {path: whole, stroke: paint.edge, width: 2.6},
        {path: shape.lines, stroke: paint.detail, width: 2.4},
        {path: shape.dots, fill: paint.detail}
    ].filter(layer => layer.path).map(layer => Object.assign(layer, {x: -size / 2, y: -size / 2, scale: size / 100}));
}
