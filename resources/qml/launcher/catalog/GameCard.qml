import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

PlainButton {
    id: card

    required property var entry

    objectName: "game-" + entry.id
    text: entry.name
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    padding: Theme.spaceSmall
    bottomPadding: Theme.space
    Accessible.description: entry.description
    onClicked: App.game.open(entry.id)

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    contentItem: ColumnLayout {
        spacing: 10

        Cover {
            name: card.entry.name
            source: card.entry.cover
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(card.availableWidth * 10 / 16)
        }
        ColumnLayout {
            spacing: Theme.spaceTiny
            Layout.leftMargin: 6
            Layout.rightMargin: 6

            Heading {
                text: card.text
                Layout.preferredHeight: 22
            }
            Paragraph {
                visible: true
                text: card.entry.description
                font.pixelSize: 13
                maximumLineCount: 2
                Layout.preferredHeight: 40
            }
            RowLayout {
                Badge {
                    readonly property string figures: card.entry.fewest < card.entry.most ? card.entry.fewest + "–" + card.entry.most : card.entry.most

                    iconName: "people"
                    text: words.width + play.implicitWidth + 60 < card.availableWidth ? words.text : figures

                    TextMetrics {
                        id: words
                        text: Words.players(card.entry.fewest, card.entry.most, card.entry.counts)
                        font.pixelSize: Theme.fontSmall
                    }
                }
                Item {
                    implicitHeight: 32
                    Layout.fillWidth: true
                }
                ActionButton {
                    id: play
                    objectName: "play-" + card.entry.id
                    visible: card.entry.playsAtOnce
                    kind: ActionButton.Primary
                    implicitHeight: 32
                    horizontalPadding: Theme.space
                    text: qsTr("Play")
                    busy: App.ready && App.game.view.starting !== "" && App.game.view.gameId === card.entry.id
                    iconOnly: busy
                    Accessible.name: qsTr("Play %1 now").arg(card.text)
                    onClicked: App.game.playNow(card.entry.id)
                }
            }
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
