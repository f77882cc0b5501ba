pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// Draws `cavoke.view` and answers with `cavoke.sendMove`. The window adds the scores and the log.
TableFelt {
    id: game

    readonly property real unit: phoneUpright || phoneSideways ? 1 : Math.min(width / 480, height / 560, 1.5)
    readonly property var trick: cavoke.view.trick
    readonly property var taker: cavoke.players.find(player => player.seat === cavoke.view.taker)

    TableSeats {
        id: seats
        anchors.fill: parent
        anchors.margins: Theme.space
        anchors.bottomMargin: game.phoneSideways ? Theme.space : hand.height + Theme.space
        sides: game.phoneSideways
        seatWidth: 92 * game.unit
        players: cavoke.players
        ownSeat: cavoke.seat
        turn: cavoke.turn
        counts: cavoke.view.counts
        notes: cavoke.players.reduce((notes, player) => Object.assign(notes, {
            [player.seat]: qsTr("Tricks: %1").arg(cavoke.scores?.[player.seat] ?? 0)
        }), {})
    }
    Row {
        id: middle
        anchors.centerIn: seats
        anchors.verticalCenterOffset: game.phoneSideways ? -hand.height / 2 - 14 : -10 * game.unit
        height: 92 * game.unit
        spacing: 4 * game.unit

        move: Transition {
            NumberAnimation { property: "x"; duration: Theme.quick }
        }
        add: Transition {
            NumberAnimation { property: "scale"; from: 1.4; to: 1; duration: Theme.slow; easing.type: Easing.OutCubic }
        }

        Repeater {
            model: game.trick.length

            TableCard {
                required property int index
                readonly property var play: game.trick[index] ?? [-1, ""]

                width: 62 * game.unit
                card: play[1]
                highlighted: play[0] === game.taker?.seat
            }
        }
    }
    PlainLabel {
        objectName: "caption"
        anchors.horizontalCenter: seats.horizontalCenter
        anchors.top: middle.bottom
        anchors.topMargin: Theme.spaceSmall
        text: game.taker ? qsTr("%1 took the trick").arg(game.taker.name) : cavoke.myTurn ? qsTr("Play a card") : ""
        color: Theme.feltInk
        font.pixelSize: Math.max(Theme.fontBody, 16 * game.unit)
        font.bold: true
    }
    TableHand {
        id: hand
        objectName: "hand"
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.spaceSmall
        anchors.leftMargin: game.phoneSideways ? seats.x + seats.middle.x : Theme.spaceSmall
        anchors.rightMargin: anchors.leftMargin
        focus: true
        cardWidth: 76 * game.unit
        cards: cavoke.view.hand
        playable: cavoke.myTurn ? cavoke.legalMoves : null
        onActivated: index => cavoke.sendMove(cards[index])
    }
    TableResult {
        objectName: "result"
        shown: !!cavoke.result
    }
}
