pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "art.mjs" as Art
import "picking.mjs" as Picking
import "places.mjs" as Places

// Everything on the table. Play runs anticlockwise.
Item {
    id: board

    required property var view
    // How a phone is held. A window is neither.
    required property bool upright
    required property bool sideways
    // A spectator sits behind the first seat.
    readonly property int near: view.seat ?? 0
    readonly property var places: (upright ? Places.upright : sideways ? Places.sideways : Places.inWindow)(width, height, Theme.controlHeight)

    readonly property alias hand: ownHand
    readonly property alias choice: ownChoice
    readonly property alias flights: flights
    readonly property alias fanfare: fanfare
    readonly property Item kitty: header.kitty

    signal chartWanted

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
        onChartWanted: board.chartWanted()
    }
    TableArt {
        visible: !board.sideways
        x: fanfare.x
        y: fanfare.y
        scale: Math.min((controls.y - header.height - 30) / 210, board.width / 230)
        opacity: 0.06
        layers: Art.medallion
    }
    Header {
        id: header
        anchors.horizontalCenter: parent.horizontalCenter
        y: onPhone ? 5 : 8
        width: board.upright ? board.width - 12 : undefined
        view: board.view
        onPhone: board.upright || board.sideways
        roomy: board.width >= 700 && !onPhone
        counterStep: board.upright ? (width - 11) / 15 : board.sideways ? Math.min(24, (board.width - 450) / 15) : roomy ? 23 : 18
    }
    Repeater {
        id: players
        model: 3

        Player {
            required property int index
            readonly property var place: board.places.seats[index]

            view: board.view
            seat: (board.near + index) % 3
            x: Math.round(place.x)
            y: Math.round(place.y)
            width: place.width
            compact: place.compact ?? false
        }
    }
    Repeater {
        id: lastPlays
        model: 3

        LastPlay {
            required property int index
            readonly property var place: board.places.plays[index]

            view: board.view
            seat: (board.near + index) % 3
            cardWidth: board.places.laidWidth
            side: place.side
            room: place.height
            x: place.x
            y: place.y + (room - height) * place.depth
            width: place.width
            z: stands ? 1 : 0
        }
    }
    PlainLabel {
        visible: header.dealText !== "" && !header.onPhone
        anchors.horizontalCenter: chartButton.horizontalCenter
        y: chartButton.y - height - 6
        text: header.dealText
        color: Theme.feltInk
        font.pixelSize: Theme.fontSmall
    }
    ChartButton {
        id: chartButton
        objectName: "showChart"
        x: board.places.chart.x
        y: board.places.chart.y
        width: board.places.chart.width
        onClicked: board.chartWanted()
    }
    Controls {
        id: controls
        x: board.places.controls.x
        y: board.places.controls.y
        width: board.places.controls.width
        choice: ownChoice
        inLine: board.sideways
    }
    TableHand {
        id: ownHand
        objectName: "hand"
        x: 6
        y: board.places.hand.y + (maximumHeight - height) / 2
        width: board.width - 2 * x
        height: Theme.touch ? implicitHeight : maximumHeight
        maximumHeight: board.places.hand.height
        cardWidth: board.places.hand.cardWidth
        spread: header.onPhone ? 0.72 : 0.46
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
        room: board.width
    }
}
