.pragma library

// A card is as the rules write it. A wild on the table has its colour as a third letter.

const order = "RYGBW";
const ranks = "0123456789SRDWF";

const colors = {
    "R": {name: qsTr("red"), fill: "#e23d3d", light: "#f26b5e", deep: "#7d1420", ink: "#ffffff"},
    "Y": {name: qsTr("yellow"), fill: "#f7b718", light: "#ffd75e", deep: "#744400", ink: "#2b1c00"},
    "G": {name: qsTr("green"), fill: "#2fa24f", light: "#63c672", deep: "#0c4a26", ink: "#ffffff"},
    "B": {name: qsTr("blue"), fill: "#2478dc", light: "#58a4f3", deep: "#0e2f6e", ink: "#ffffff"},
    "W": {name: "", fill: "#262238", light: "#3d3759", deep: "#14111f", ink: "#ffffff"}
};

function isWild(card) {
    return card[0] === "W";
}

function sorted(cards) {
    const weight = card => order.indexOf(card[0]) * ranks.length + ranks.indexOf(card[1]);
    return Array.from(cards).sort((a, b) => weight(a) - weight(b));
}

function name(card) {
    const rank = {"S": qsTr("Skip"), "R": qsTr("Reverse"), "D": qsTr("Draw Two"), "W": qsTr("Wild"), "F": qsTr("Wild Draw Four")}[card[1]] ?? card[1];
    return isWild(card) ? rank : qsTr("%1 %2").arg(colors[card[0]].name).arg(rank);
}

function colorTitle(color) {
    return colors[color].name.replace(/^./, letter => letter.toUpperCase());
}

function asLaid(card, color) {
    return isWild(card) ? card + color : card;
}
