import QtQuick
import Cavoke
import "art.js" as Art

// A seat with its cup, its dice and its latest bid. One's own dice lie large beside it.
TableSeat {
    id: place

    required property Game game
    // An entry of the view's `players`.
    required property var player
    property int face: 0
    // The width of one's own seat together with its dice.
    property real span: 400
    readonly property bool isOwn: player.seat === cavoke.seat
    readonly property bool isOut: player.dice.length === 0
    readonly property bool lost: game.challenge?.loser === player.seat
    readonly property bool challenged: game.challenge?.seat === player.seat
    readonly property var bid: game.view.bids.filter(each => each.seat === player.seat).pop() ?? null
    readonly property bool bidStands: !!bid && game.bid.seat === player.seat

    function roll(): void {
        dice.roll();
        shake.running = !Theme.reducedMotion;
    }

    objectName: "seat" + player.seat
    width: 92
    height: 96
    name: game.playerAt(player.seat).name
    bot: game.playerAt(player.seat).bot
    active: game.view.turn === player.seat && !cavoke.result
    note: isOut ? qsTr("Out: place %1").arg(player.rank) : ""

    TableArt {
        id: cup

        // A cup is tipped over to show its dice.
        property real tip: place.game.challenge || place.isOut ? 1 : 0
        property real wobble: 0

        x: 12 + 4 * tip
        y: 31 + 2 * tip
        z: -1
        scale: 0.7
        rotation: wobble - 75 * tip
        opacity: place.isOut ? 0.45 : 1
        layers: Art.cup()

        Behavior on tip {
            NumberAnimation {
                duration: Theme.slow
            }
        }
        SequentialAnimation on wobble {
            id: shake
            running: false
            loops: 3

            NumberAnimation {
                to: 16
                duration: 60
            }
            NumberAnimation {
                to: -16
                duration: 110
            }
            NumberAnimation {
                to: 0
                duration: 60
            }
        }
    }
    TableDice {
        id: dice
        objectName: `dice${place.player.seat}-`
        x: place.isOwn ? (place.span + 102 - width) / 2 : (place.width - width) / 2
        y: place.isOwn ? (Theme.touch ? 20 : 14) : Math.max(74, place.namePlate.y + place.namePlate.height + 3)
        dieSize: place.isOwn ? Math.min(48, (place.span - 108) / 5.7) : Theme.touch ? 16 : 18
        spacing: place.isOwn ? Math.min(10, dieSize * (Theme.touch ? 0.18 : 1)) : Theme.touch ? 1 : 2
        values: place.player.dice
        color: values[0] === 0 ? "#d9823f" : "#fffdf8"
        marked: place.game.challenge ? place.game.matching(values, place.game.bid.face) : null
        selection: place.game.challenge && place.isOwn ? marked : place.face ? place.game.matching(values, place.face) : []
    }
    Rectangle {
        visible: !!place.bid || place.challenged
        x: Math.min(60, (Theme.touch ? 94 : 98) - width)
        y: 0
        width: said.width + 10
        height: 23
        radius: 8
        bottomLeftRadius: 1
        color: place.challenged ? "#bb3226" : place.bidStands ? Theme.accent : "#2b1016"
        border.color: place.challenged ? "white" : place.bidStands ? color : "#66f0c674"

        Row {
            id: said
            anchors.centerIn: parent
            spacing: 3

            PlainLabel {
                text: place.challenged ? qsTr("Liar!") : place.bid?.count ?? ""
                color: place.bidStands ? Theme.accentInk : "white"
                font.bold: true
                Accessible.name: place.bid && !place.challenged ? qsTr("Bid: %1").arg(place.game.bidName(place.bid.count, place.bid.face)) : text
            }
            TableDice {
                visible: !place.challenged
                dieSize: 16
                values: [place.bid?.face ?? 0]
            }
        }
    }
    Rectangle {
        visible: place.lost
        x: 64
        y: 26
        width: 28
        height: 21
        radius: 10
        color: "#ffd9d2"

        PlainLabel {
            anchors.centerIn: parent
            text: "−1"
            color: "#8c1c12"
            font.bold: true
            Accessible.name: qsTr("Loses a die")
        }
    }
}
