import QtQuick

// The view, and what this seat may do with it.
QtObject {
    id: game

    required property var live
    // A challenge that stays on show for a watcher, for whom nobody waits.
    property var held: null
    readonly property var view: held ?? live
    readonly property var me: view.players.find(player => player.seat === cavoke.seat) ?? null
    readonly property bool isIn: (me?.count ?? 0) > 0
    // Before the first bid, one that any bid raises.
    readonly property var bid: view.bids[view.bids.length - 1] ?? {seat: -1, count: 0, face: 6}
    readonly property var challenge: view.challenge
    readonly property bool myTurn: cavoke.myTurn && view.turn === cavoke.seat

    function playerAt(seat: int): var {
        return cavoke.players.find(player => player.seat === seat) ?? {name: qsTr("Player %1").arg(seat + 1), bot: false};
    }
    // The indexes of the dice that count towards a bid on this face.
    function matching(dice: var, face: int): var {
        return Array.from(dice, (_, index) => index).filter(index => dice[index] === face || (view.wild_ones && dice[index] === 1));
    }
    function bidName(count: int, face: int): string {
        if (count === 1)
            return [qsTr("a one"), qsTr("a two"), qsTr("a three"), qsTr("a four"), qsTr("a five"), qsTr("a six")][face - 1];
        return [qsTr("%1 ones"), qsTr("%1 twos"), qsTr("%1 threes"), qsTr("%1 fours"), qsTr("%1 fives"), qsTr("%1 sixes")][face - 1].arg(count);
    }
}
