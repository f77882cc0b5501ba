pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

Rectangle {
    id: line

    required property var row
    required property Component face
    readonly property var cards: row.cards ?? []

    radius: Theme.radius
    color: row.winner ? Qt.alpha(Theme.accent, 0.2) : "transparent"

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.spaceSmall
        anchors.rightMargin: Theme.space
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
            size: Math.round(line.height * 0.68)
        }
        Column {
            Layout.fillWidth: true

            PlainLabel {
                width: parent.width
                text: line.row.name ?? ""
                horizontalAlignment: Text.AlignLeft
                font.bold: true
            }
            PlainLabel {
                visible: text !== ""
                width: parent.width
                text: line.row.detail ?? ""
                color: Theme.mutedText
                font.pixelSize: Theme.fontSmall
            }
        }
        Item {
            id: strip

            readonly property real cardWidth: (line.height - 6) / 1.4
            readonly property real step: Math.min(cardWidth * 0.8, (line.width * 0.4 - cardWidth) / Math.max(1, line.cards.length - 1))

            visible: line.cards.length > 0
            implicitWidth: cardWidth + step * (line.cards.length - 1)
            implicitHeight: cardWidth * 1.4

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
        PlainLabel {
            text: line.row.score ?? ""
            color: line.row.winner ? Theme.accentText : Theme.text
            horizontalAlignment: Text.AlignRight
            font.pixelSize: Theme.fontHeading
            font.bold: true
            Layout.minimumWidth: 48
        }
    }
}
