.pragma library

// Drawings for TableArt, around 0, 0 unless they say otherwise.

const gold = "#e9c877";
// By team.
const teamColors = ["#ffd98a", "#a9dcff"];
const spade = "M0 -21C5 -13 19 -7 19 4C19 13 8 16 2.4 9C2.8 15 4.6 18 8 21H-8C-4.6 18 -2.8 15 -2.4 9C-8 16 -19 13 -19 4C-19 -7 -5 -13 0 -21Z";

function circle(radius) {
    return `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

// Lines that fan out from one radius to another, every second one shorter.
function rays(count, inner, outer) {
    return Array.from({length: count}, (_, index) => {
        const [x, y] = [Math.sin(2 * Math.PI * index / count), Math.cos(2 * Math.PI * index / count)];
        const end = index % 2 ? (inner + outer) / 2 : outer;
        return `M${x * inner} ${y * inner}L${x * end} ${y * end}`;
    }).join("");
}

function medallion() {
    return [
        {path: circle(122), fill: "#1c000000", stroke: "#47e9c877", width: 2},
        {path: circle(115) + circle(74), stroke: "#30e9c877", width: 1},
        {path: rays(72, 80, 109), stroke: "#30e9c877", width: 1.4},
        {path: spade, scale: 2.4, y: -3, fill: "#38000000", stroke: "#47e9c877", width: 0.6}
    ];
}

// On a card's 100 by 140.
function back() {
    return [
        {path: "M11 5H89Q95 5 95 11V129Q95 135 89 135H11Q5 135 5 129V11Q5 5 11 5Z", fill: "#1b2140"},
        {path: "M20 11H80V20H89V120H80V129H20V120H11V20H20Z", stroke: gold, width: 1.6},
        {path: rays(32, 24, 37), x: 50, y: 70, stroke: gold, width: 1.3},
        {path: "M50 17L56 24L50 31L44 24ZM50 109L56 116L50 123L44 116Z", fill: gold},
        {path: spade, x: 50, y: 69, scale: 0.78, fill: gold}
    ];
}
