pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "art.mjs" as Art
import "picking.mjs" as Picking

// Where everything lies, in an area of at least 540 by 560. Play runs anticlockwise.
Item {
    id: board

    required property var view
    // A spectator sits behind the first seat.
    readonly property int near: view.seat ?? 0
    readonly property bool roomy: width >= 700
    readonly property real margin: 8 + Math.max(0, (width - 540) * 0.09)
    readonly property real seatWidth: roomy ? 104 : 92
    readonly property real laidWidth: Math.min(width * 0.1, height * 0.108)
    readonly property real farRow: header.y + header.height + 20 + (height - 560) * 0.14

    readonly property alias hand: ownHand
    readonly property alias choice: ownChoice
    readonly property alias flights: flights
    readonly property alias fanfare: fanfare
    readonly property Item kitty: header.kitty

    function playerAt(seat: int): Item {
        return players.itemAt((seat - near + 3) % 3);
    }
    function lastPlayAt(seat: int): LastPlay {
        return lastPlays.itemAt((seat - near + 3) % 3) as LastPlay;
    }

    Keys.onPressed: event => event.accepted = ownChoice.obey(event)

    Choice {
        id: ownChoice
        view: board.view
        hand: ownHand
    }
    TableArt {
        x: fanfare.x
        y: fanfare.y
        scale: (controls.y - header.height - 30) / 210
        opacity: 0.06
        layers: Art.medallion
    }
    Header {
        id: header
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        view: board.view
        roomy: board.roomy
    }
    Repeater {
        id: players
        model: 3

        Player {
            required property int index

            view: board.view
            seat: (board.near + index) % 3
            width: board.seatWidth
            x: index === 1 ? board.width - width - board.margin : board.margin
            y: index === 0 ? controls.y + controls.height - height - 14 : board.farRow
        }
    }
    Repeater {
        id: lastPlays
        model: 3

        LastPlay {
            required property int index
            readonly property real inset: board.margin + board.seatWidth + 6

            view: board.view
            seat: (board.near + index) % 3
            cardWidth: board.laidWidth
            side: [0.5, 1, 0][index]
            x: index === 1 ? board.width / 2 + 4 : inset
            y: index === 0 ? controls.y - height - 8 : board.farRow
            width: index === 0 ? board.width - 2 * inset : board.width / 2 - 4 - inset
            z: stands ? 1 : 0
        }
    }
    PlainLabel {
        visible: board.view.deals > 1
        x: board.width - board.margin - (board.seatWidth + width) / 2
        y: controls.y + controls.height - 28
        text: qsTr("Deal %1 of %2").arg(board.view.deal).arg(board.view.deals)
        color: Theme.feltInk
        font.pixelSize: Theme.fontSmall
    }
    Controls {
        id: controls
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: ownHand.top
        anchors.bottomMargin: 4
        width: board.width - 2 * (board.margin + board.seatWidth)
        choice: ownChoice
    }
    TableHand {
        id: ownHand
        objectName: "hand"
        x: 6
        y: board.height - height - 6
        width: board.width - 2 * x
        // Twenty cards fit in one row.
        cardWidth: Math.min(width / 6.4, board.height * 0.155)
        height: cardWidth * 1.77
        spread: 0.46
        curve: 0.5
        focus: true
        multiSelect: true
        interactive: board.view.seat !== null && board.view.turn !== null && !cavoke.result
        cards: board.view.seat === null ? Array(board.view.players[0].count).fill("") : Picking.shown(board.view.cards).reverse()
        describe: card => card ? Picking.describe(card) : qsTr("face down")
        onAccepted: ownChoice.play()
    }
    TableFlights {
        id: flights
        anchors.fill: parent
        z: 2
        duration: 320
    }
    Fanfare {
        id: fanfare
        x: board.width / 2
        y: (header.y + header.height + controls.y) / 2 + 6
        z: 3
    }
}
