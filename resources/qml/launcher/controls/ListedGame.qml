import QtQuick
import Cavoke
import ".."

// A game's card in a CardGrid. Children go in its lower right corner.
PlainButton {
    id: card

    required property var entry
    property CardGrid grid
    default property alias actions: corner.data

    visible: entry.place >= 0
    x: grid.xOf(entry.place)
    y: grid.yOf(entry.place)
    width: grid.cardWidth
    height: grid.cardHeight
    text: entry.name
    padding: Theme.spaceSmall
    bottomPadding: Theme.space
    Accessible.description: entry.description
    onPressed: grid.rows.leaveAt(grid.scroller.contentY)

    contentItem: Item {
        HoverHandler {
            cursorShape: Qt.PointingHandCursor
        }
        Cover {
            id: cover
            name: card.entry.name
            source: card.entry.cover
            width: parent.width
        }
        Heading {
            id: name
            x: 6
            y: cover.height + 10
            width: parent.width - 12
            height: 22
            text: card.text
        }
        Caption {
            id: time
            objectName: "playTime"
            x: 6
            y: name.y + name.height
            text: card.entry.minutes ? Words.duration(60 * card.entry.minutes) : ""
        }
        Caption {
            id: author
            objectName: "author"
            x: time.x + time.width
            y: time.y
            width: name.width - time.width
            text: (time.text && card.entry.author ? " · " : "") + card.entry.author
        }
        Paragraph {
            x: 6
            y: time.y + (time.visible || author.visible ? 20 : 4)
            width: name.width
            text: card.entry.description
            font.pixelSize: 13
            maximumLineCount: time.visible || author.visible ? 2 : 3
        }
        Badge {
            readonly property string figures: card.entry.fewest < card.entry.most ? card.entry.fewest + "–" + card.entry.most : card.entry.most

            x: 6
            anchors.verticalCenter: corner.verticalCenter
            iconName: "people"
            text: words.width + corner.width + 60 < card.availableWidth ? words.text : figures

            TextMetrics {
                id: words
                text: Words.players(card.entry.fewest, card.entry.most, card.entry.counts)
                font.pixelSize: Theme.fontSmall
            }
        }
        Row {
            id: corner
            anchors.right: name.right
            anchors.bottom: parent.bottom
            height: 32
        }
    }
    background: Rectangle {
        radius: Theme.radiusLarge
        color: Theme.surface
        border.color: card.hovered ? Theme.accentText : Theme.border

        FocusRing {
            visible: card.visualFocus
            radius: Theme.radiusLarge + 3
        }
    }
}
