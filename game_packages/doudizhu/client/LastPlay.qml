import QtQuick
import Cavoke
import "picking.mjs" as Picking
import "wording.mjs" as Wording

// What a seat last did: its cards and their name, or a word. Give it the most room it may take.
Item {
    id: spot

    required property var view
    required property int seat
    required property real cardWidth
    // 0 keeps it to the left, 1 to the right.
    required property real side
    // The most height. If it is short, the name lies over the foot of the cards.
    required property real room
    readonly property var last: view.players[seat].last
    readonly property bool hasCards: row.cards.length > 0
    readonly property bool stands: view.holder === seat
    readonly property alias laid: row

    objectName: "last" + seat
    height: hasCards ? Math.min(room, row.height + tag.height + 2) : cardWidth * 1.2

    TableHand {
        id: row
        objectName: "laid" + spot.seat + "_"
        x: (spot.width - width) * spot.side
        width: Math.min(implicitWidth, spot.width)
        cards: Picking.shown(spot.last?.cards ?? [])
        // A long play shrinks rather than take a third row.
        cardWidth: Math.min(spot.cardWidth, spot.width / (1 + 0.27 * Math.ceil(cards.length / 2)))
        maximumHeight: Math.max(1.46 * spot.cardWidth, spot.room - 24)
        spread: 0.36
        curve: 0
        interactive: false
        playable: spot.stands ? null : []
        describe: Picking.describe
    }
    Rectangle {
        id: tag
        visible: !!spot.last
        x: Math.max(0, Math.min(spot.width - width, spot.hasCards ? row.x + (row.width - width) / 2 : (spot.width - width) * spot.side))
        y: spot.hasCards ? spot.height - height : (spot.height - height) / 2
        width: label.width + (spot.hasCards ? 16 : 30)
        height: label.height + (spot.hasCards ? 5 : 12)
        radius: Math.min(height / 2, 16)
        border.width: spot.stands && y < row.height ? 1 : 0
        border.color: "#10293b"
        color: spot.stands ? "#fffdf8" : spot.hasCards && Theme.touch ? "#10293b" : "#73061420"

        PlainLabel {
            id: label
            objectName: "said" + spot.seat
            anchors.centerIn: parent
            width: Math.min(implicitWidth, spot.width - 16)
            text: spot.last ? Wording.actionName(spot.last) : ""
            color: spot.stands ? "#1b2624" : Theme.feltInk
            font.pixelSize: spot.hasCards ? Theme.fontSmall : Theme.fontHeading
            font.bold: !spot.hasCards
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
