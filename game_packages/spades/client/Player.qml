pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "art.js" as Art

// A seat, with its bid and the tricks that it has taken.
TableSeat {
    id: player

    required property Game game
    required property int seat
    readonly property var bid: game.view.bids[seat]
    readonly property int taken: game.view.tricks[seat]
    readonly property bool failed: bid === 0 && taken > 0
    readonly property alias pile: pile

    width: 88
    name: game.playerAt(seat).name
    bot: game.playerAt(seat).bot
    active: game.view.turn === seat && !cavoke.result

    Item {
        id: pile

        readonly property real cardWidth: 20

        x: 61
        y: 12
        z: -1
        width: cardWidth
        height: 28

        Repeater {
            model: Math.max(0, Math.min(3, player.taken - (player.game.lingering && player.game.view.last_winner === player.seat)))

            TableCard {
                required property int index

                x: 2 * index - 4
                width: pile.cardWidth
                rotation: 8 + 12 * index
                transformOrigin: Item.Bottom
                back: player.back
            }
        }
    }
    Rectangle {
        visible: player.game.view.dealer === player.seat
        x: 8
        y: 24
        width: 19
        height: 19
        radius: 10
        color: "#fffdf8"
        border.color: Art.gold
        border.width: 2

        PlainLabel {
            anchors.centerIn: parent
            //: The first letter of "Dealer"
            text: qsTr("D")
            color: "#1b2140"
            font.pixelSize: 11
            font.bold: true
            Accessible.name: qsTr("Dealer")
        }
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: player.namePlate.y + player.namePlate.height + 2
        width: Math.max(46, tally.width + 16)
        height: 21
        radius: 6
        color: player.bid === null ? "#66081a15" : player.failed ? "#ff9a8b" : Art.teamColors[player.seat % 2]
        border.color: player.bid === null ? Art.teamColors[player.seat % 2] : color

        PlainLabel {
            id: tally
            objectName: "tally" + player.seat
            anchors.centerIn: parent
            text: player.bid === null ? "…" : player.failed ? qsTr("Nil, took %1").arg(player.taken) : player.bid === 0 ? qsTr("Nil")
                : player.game.view.phase === "bidding" ? qsTr("Bid %1").arg(player.bid) : qsTr("%1 of %2").arg(player.taken).arg(player.bid)
            color: player.bid === null ? Theme.feltInk : "#1b2140"
            font.pixelSize: 13
            font.bold: true
            Accessible.name: player.bid === null ? qsTr("No bid yet") : text
        }
    }
}
