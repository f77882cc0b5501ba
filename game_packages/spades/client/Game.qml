import QtQuick

// The view, what this seat may do with it, and the moves it sends.
QtObject {
    id: game

    required property var view
    readonly property bool watching: cavoke.seat < 0
    // The seat at the foot of the table.
    readonly property int home: Math.max(0, cavoke.seat)
    // One's own team first.
    readonly property var teams: [home % 2, 1 - home % 2]
    readonly property bool scored: view.turn === null
    readonly property bool myTurn: cavoke.myTurn && view.turn === cavoke.seat
    readonly property bool mayBid: myTurn && view.phase === "bidding"

    // Tells one finished trick from another, through the whole game.
    readonly property string lastTrick: view.last_trick.length > 0 ? `${view.sheet.length - scored}/${Math.floor(view.plays.length / 4)}` : ""
    property string clearedTrick
    // A finished trick stays on the table for a while, even if the next has begun.
    readonly property bool lingering: lastTrick !== "" && lastTrick !== clearedTrick
    readonly property var onTable: lingering ? view.last_trick : view.trick
    readonly property bool mayPlay: myTurn && view.phase === "playing" && !(lingering && view.trick.length > 0)

    function playerAt(seat: int): var {
        return cavoke.players.find(player => player.seat === seat) ?? {name: qsTr("Player %1").arg(seat + 1), bot: false};
    }
    function teamName(team: int): string {
        if (watching)
            return team === 0 ? qsTr("South & North") : qsTr("West & East");
        return team === home % 2 ? qsTr("Us") : qsTr("Them");
    }
    function cardName(card: string): string {
        const rank = {T: "10", J: qsTr("Jack"), Q: qsTr("Queen"), K: qsTr("King"), A: qsTr("Ace")}[card[0]] ?? card[0];
        return ({S: qsTr("%1 of spades"), H: qsTr("%1 of hearts"), D: qsTr("%1 of diamonds"), C: qsTr("%1 of clubs")})[card[1]].arg(rank);
    }
}
