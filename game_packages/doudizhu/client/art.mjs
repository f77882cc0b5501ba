// Layers for TableArt.

const INK = "#3a2210";
const GOLD = "#f6c453";

function disc(x, y, radius) {
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

function around(count, points) {
    return Array.from({length: count}, (_, step) => points.map(([share, radius]) => {
        const angle = 2 * Math.PI * (step + share) / count;
        return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
    }).join("L"));
}

// Each sits on a head 40 wide whose crown is at 0, 0.
export const hats = {
    landlord: [
        {path: disc(0, -15, 3.6), fill: GOLD, stroke: INK, width: 1},
        {path: "M-18 6C-18 -19 18 -19 18 6Z", fill: "#d23b30", stroke: INK, width: 1},
        {path: "M0 -12.5Q-9 -7 -9.5 3M0 -12.5Q9 -7 9.5 3M0 -12.5V2", stroke: "#8e1f1a", width: 0.9},
        {path: "M-19.5 3Q0 -3 19.5 3L20 10Q0 4 -20 10Z", fill: GOLD, stroke: INK, width: 1},
        {path: disc(0, 3, 3.6), fill: "#35b489", stroke: INK, width: 1}
    ],
    peasant: [
        {path: "M0 -15Q12 -3 28 6Q0 14 -28 6Q-12 -3 0 -15Z", fill: "#ecca82", stroke: INK, width: 1},
        {path: "M0 -14L-16 8M0 -14L-5.5 9.5M0 -14L5.5 9.5M0 -14L16 8M-19 1Q0 7 19 1", stroke: "#b98b3e", width: 0.8},
        {path: "M-8.5 -7Q0 -4.5 8.5 -7L11.5 -4.5Q0 -1 -11.5 -4.5Z", fill: "#3d8a5a"}
    ]
};

// An old coin in a ring of fretwork, 100 in radius.
export const medallion = [
    {path: disc(0, 0, 100) + disc(0, 0, 80), stroke: "white", width: 1.2},
    {path: "M" + around(28, [[0, 84], [0, 96], [0.75, 96], [0.75, 88], [0.5, 88], [0.5, 92], [0.25, 92], [0.25, 84]]).join("L") + "Z", stroke: "white", width: 1.1},
    {path: disc(0, 0, 50) + "M-14 -14h28v28h-28Z", fill: "white"},
    {path: disc(0, 0, 56), stroke: "white", width: 2.5}
];

export const blast = [
    {path: "M" + around(7, [[0, 100], [0.25, 56], [0.5, 82], [0.75, 56]]).join("L") + "Z", fill: "#e2452f", stroke: "#8e1f1a", width: 3},
    {path: "M" + around(7, [[0, 78], [0.25, 46], [0.5, 65], [0.75, 46]]).join("L") + "Z", fill: "#f79a2e"},
    {path: "M" + around(7, [[0, 57], [0.25, 38], [0.5, 49], [0.75, 38]]).join("L") + "Z", fill: "#ffe08a"}
];
