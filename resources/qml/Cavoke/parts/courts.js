.pragma library
.import "paths.js" as Paths

// The people on the cards. A court figure is drawn as its top half, and repeated upside down.

const line = "#2a2530";
const gold = "#efb73e";
const skin = "#fbdcbc";
const white = "#fffdf8";
const red = "#cf3a36";
const blue = "#2c4f86";

const both = Paths.withMirror;
const oval = Paths.oval;
const shape = (path, fill) => ({path, fill, stroke: line, width: 0.7});
const pen = (path, stroke = line) => ({path, stroke, width: 0.8});

const robe = "M-25 0L-25 -7Q-22 -18 -8 -20L8 -20Q22 -18 25 -7L25 0";
const head = shape(oval(0, -30, 8.5, 10), skin);
const eyes = {path: both(oval(3.6, -31, 1, 1.2)), fill: line};
const browsAndNose = "M0.3 -30.5L1.2 -27.3L-0.4 -27" + both("M2 -33.6Q3.8 -34.8 5.8 -33.4");

const figures = {
    "K": (main, other) => [
        shape(robe, main),
        shape("M-8 0L-8 -20L8 -20L8 0", other),
        shape(both("M8 0L8 -20Q15 -19 19 -16Q14 -9 14 0"), white),
        {path: both(oval(12.5, -15, 0.8, 1.4) + oval(11.3, -9, 0.8, 1.4) + oval(11, -3, 0.8, 1.4)), fill: line},
        shape("M-9 -39Q-14 -30 -13.5 -23Q-11 -19 -6 -21L6 -21Q11 -19 13.5 -23Q14 -30 9 -39Z", "#d8d5d2"),
        head,
        shape("M-8.5 -29Q-6 -24.5 0 -26Q6 -24.5 8.5 -29Q9.5 -17 0 -11.5Q-9.5 -17 -8.5 -29Z", "#eceae6"),
        shape("M-10 -37.5L-13.5 -50L-6 -44.5L0 -52.5L6 -44.5L13.5 -50L10 -37.5Q0 -39.5 -10 -37.5Z", gold),
        {path: oval(0, -43, 1.7, 2.2) + both(oval(7, -41, 1.1)), fill: main},
        eyes,
        pen(browsAndNose + both("M0 -25.5Q2.5 -21.5 6 -23.5") + "M-1.5 -21L1.5 -21")
    ],
    "Q": (main, other) => [
        shape("M0 -42C-17 -42 -10 -28 -17 -17L17 -17C10 -28 17 -42 0 -42Z", "#9a5528"),
        shape(robe, main),
        shape(both("M7 0L11 -19.5L16 -18Q13 -9 13 0"), gold),
        shape("M-7 0L-11 -19.5L11 -19.5L7 0", other),
        shape("M-3.5 -23L-3.5 -20.5L-10.5 -19.5Q0 -4 10.5 -19.5L3.5 -20.5L3.5 -23Z", skin),
        {path: oval(0, -14.5, 1.3) + both(oval(2.8, -15.6, 1) + oval(4.8, -17.8, 1)), fill: main},
        head,
        shape("M0 -37.5Q-4 -34 -9 -33Q-9 -41 0 -41Q9 -41 9 -33Q4 -34 0 -37.5Z", "#9a5528"),
        shape("M-8.5 -39L-11.5 -47.5Q-6 -42 -5 -49Q-2 -44 0 -51Q2 -44 5 -49Q6 -42 11.5 -47.5L8.5 -39Q0 -42 -8.5 -39Z" + oval(0, -52, 1.4), gold),
        {path: both(oval(5.2, -26.8, 1.8, 1.3)), fill: "#f4ac9c"},
        {path: "M-2.6 -24.5Q0 -25.6 2.6 -24.5Q0 -21.6 -2.6 -24.5Z", fill: red},
        eyes,
        pen(browsAndNose)
    ],
    "J": (main, other) => [
        shape(robe, main),
        pen(both("M17 -14L17 0M21 -10L21 0"), gold),
        shape("M-9 0L-12 -19L12 -19L9 0", gold),
        shape("M-9.5 -38Q-13 -29 -12 -23.5L12 -23.5Q13 -29 9.5 -38Z", "#d9962f"),
        shape(both("M0 -19L6 -22.5L13 -18.5L6.5 -12Z"), white),
        head,
        shape("M3 -44Q8 -56 21 -52Q18 -44 6 -42Z", white),
        shape("M-10 -36Q-19 -42 -9 -46.5Q3 -50 11 -44Q14 -40 10 -36.5Q0 -39 -10 -36Z", other),
        pen("M-10.5 -39Q0 -42 10.8 -39.5", gold),
        eyes,
        pen(browsAndNose + "M-2.4 -24.3Q0 -22.8 2.4 -24.3")
    ]
};

function court(rank, suit, isRed) {
    const frame = Paths.panel(50, 112, 3);
    const halves = figures[rank](isRed ? red : blue, isRed ? blue : red);
    return [
        {path: frame, fill: "#f8edd2"},
        ...halves.map(layer => Object.assign({}, layer, {path: Paths.withHalfTurn(layer.path)})),
        {path: frame, stroke: "#b98d35", width: 1},
        shape(oval(0, 0, 7), white),
        {path: suit, scale: 0.45, fill: isRed ? red : line}
    ];
}

function joker(isRed) {
    const [main, other, bells] = isRed ? [red, "#23866b", gold] : ["#343b48", "#8d95a3", "#dfe2e6"];
    return [
        {path: oval(0, 0, 27, 47), fill: isRed ? "#fbe9c0" : "#e9ebee"},
        shape("M-9 14L-23 27L-12 27L-12 38L-4 31L0 42L4 31L12 38L12 27L23 27L9 14Z", main),
        shape("M-5 16L-4 31L0 42L4 31L5 16Z", other),
        shape(oval(0, 6, 12.5, 14.5), isRed ? skin : white),
        shape("M-7 -6Q-9 -30 7 -40Q2 -26 8 -6Z", other),
        shape(both("M0 -6Q5 -26 17 -24Q25 -22 24 -10Q20 -17 16 -14Q12 -11 12.5 -2Z"), main),
        shape("M-13 0L-13 -4Q0 -10 13 -4L13 0Q0 -5.5 -13 0Z" + oval(8.5, -41, 2.8) + oval(0, 44, 2.3) + both(oval(24, -7.5, 2.8) + oval(24, 28, 2.3) + oval(12.5, 40, 2.3)), bells),
        shape("M-6.5 11Q0 13.5 6.5 11Q5 17 0 17Q-5 17 -6.5 11Z", white),
        {path: oval(0, 8, 2.2), fill: main},
        {path: both("M3 4.5Q5.3 1.5 7.6 4.5"), stroke: line, width: 1.2}
    ];
}
