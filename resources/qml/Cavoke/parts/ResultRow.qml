pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

Rectangle {
    id: line

    required property var row
    required property Component face
    // It grows from this for a long name.
    required property real lineHeight
    readonly property var cards: row.cards ?? []
    // In a narrow row the cards go below, so that they do not squeeze the name.
    readonly property bool cardsBelow: cards.length > 0 && width < 350

    height: parts.height + (cardsBelow ? strip.height + 6 : 0)
    radius: Theme.radius
    color: row.winner ? Qt.alpha(Theme.accent, 0.2) : "transparent"

    RowLayout {
        id: parts
        x: Theme.spaceSmall
        width: line.width - x - Theme.space
        height: Math.max(line.lineHeight, words.height + 2)
        spacing: Theme.spaceSmall

        PlainLabel {
            visible: text !== ""
            text: line.row.place ?? ""
            color: line.row.winner ? Theme.text : Theme.mutedText
            horizontalAlignment: Text.AlignHCenter
            font.bold: true
            Accessible.name: qsTr("Place %1").arg(text)
            Layout.minimumWidth: 20
        }
        Avatar {
            name: line.row.name ?? ""
            bot: line.row.bot ?? false
            size: Math.round(line.lineHeight * 0.68)
        }
        Column {
            id: words
            Layout.fillWidth: true

            PlainLabel {
                width: parent.width
                text: line.row.name ?? ""
                horizontalAlignment: Text.AlignLeft
                wrapMode: Theme.touch ? Text.Wrap : Text.NoWrap
                font.bold: true
            }
            PlainLabel {
                visible: text !== ""
                width: parent.width
                text: line.row.detail ?? ""
                color: Theme.mutedText
                wrapMode: Theme.touch ? Text.Wrap : Text.NoWrap
                font.pixelSize: Theme.fontSmall
            }
        }
        Item {
            id: gap
            visible: line.cards.length > 0 && !line.cardsBelow
            implicitWidth: strip.width
        }
        PlainLabel {
            text: line.row.score ?? ""
            color: line.row.winner ? Theme.accentText : Theme.text
            horizontalAlignment: Text.AlignRight
            font.pixelSize: Theme.fontHeading
            font.bold: true
            Layout.minimumWidth: 48
        }
    }
    Item {
        id: strip

        readonly property real cardWidth: (line.lineHeight - 6) / 1.4
        readonly property real room: line.cardsBelow ? line.width - x - Theme.space : line.width * 0.4
        readonly property real step: Math.min(cardWidth * 0.8, (room - cardWidth) / Math.max(1, line.cards.length - 1))

        x: parts.x + (line.cardsBelow ? words.x : gap.x)
        y: line.cardsBelow ? parts.height : (parts.height - height) / 2
        width: cardWidth + step * (line.cards.length - 1)
        height: cardWidth * 1.4

        Repeater {
            model: line.cards.length

            TableCard {
                required property int index

                x: index * strip.step
                width: strip.cardWidth
                card: line.cards[index] ?? ""
                face: line.face
            }
        }
    }
}
