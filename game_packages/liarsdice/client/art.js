.pragma library

// Drawings for TableArt, around 0, 0.

const brass = "#f0c674";

function oval(across, down) {
    return `M${-across} 0a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

// A leather cup, mouth down, 40 wide and 44 high.
function cup() {
    return [
        {path: oval(22, 5), y: 20, fill: "#40000000"},
        {path: "M-14 -19Q0 -24 14 -19L20 18Q0 26 -20 18Z", fill: "#8a4a26"},
        {path: "M6 -21Q10 -20.5 14 -19L20 18Q15 20 9 21Z", fill: "#6c361b"},
        {path: "M-10 -13L-13.5 9", stroke: "#b9764a", width: 2.4},
        {path: oval(14, 3.6), y: -19, fill: "#a9633a"},
        {path: "M-19 11Q0 18.5 19 11L20.4 18Q0 26.5 -20.4 18Z", fill: brass},
        {path: "M0 -8L5 -1L0 6L-5 -1Z", fill: brass}
    ];
}

// An eight-sided wooden tray with a cloth floor and brass studs.
function tray(width, height, cloth) {
    const corners = inset => {
        const [x, y] = [width / 2 - inset, height / 2 - inset];
        const cut = Math.min(width, height) * 0.2 - inset * 0.58;
        return [[cut - x, -y], [x - cut, -y], [x, cut - y], [x, y - cut], [x - cut, y], [cut - x, y], [-x, y - cut], [-x, cut - y]];
    };
    const outline = inset => "M" + corners(inset).map(point => point.join(" ")).join("L") + "Z";
    const studs = corners(6).map(([x, y]) => `M${x - 2} ${y}a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z`).join("");
    return [
        {path: outline(0), y: 5, fill: "#40000000", stroke: "#26000000", width: 8},
        {path: outline(1), fill: "#9a5c30", stroke: "#c48750", width: 2},
        {path: outline(12), fill: cloth, stroke: "#4d2812", width: 3},
        {path: outline(19), stroke: "#47f0c674", width: 1},
        {path: studs, fill: brass}
    ];
}
