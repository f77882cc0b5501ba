pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "chart.mjs" as Combinations
import "picking.mjs" as Picking

// Every kind of play, with an example.
TableSheet {
    id: chart

    title: qsTr("Combinations")
    panelWidth: 800

    PlainLabel {
        x: Theme.spaceTiny
        width: parent.width - 2 * x
        text: qsTr("Beat a play with a higher one of the same kind and length. From low to high: 3 to 10, J, Q, K, A, 2, black joker, red joker.")
        color: Theme.mutedText
        font.pixelSize: Theme.fontSmall
        wrapMode: Text.Wrap
    }
    Grid {
        id: grid
        width: parent.width
        columns: Math.max(1, Math.floor(width / 155))
        spacing: 6

        Repeater {
            model: chart.shown ? Combinations.chart() : []

            Rectangle {
                id: entry

                required property var modelData

                width: Math.floor((grid.width + grid.spacing) / grid.columns - grid.spacing)
                height: 118
                radius: Theme.radius
                color: modelData.wins ? Qt.alpha(Theme.accent, 0.28) : Theme.sunken

                Column {
                    x: Theme.spaceSmall
                    y: 5
                    width: parent.width - 2 * x

                    PlainLabel {
                        width: parent.width
                        text: entry.modelData.title
                        font.pixelSize: 13
                        font.bold: true
                        wrapMode: Text.Wrap
                    }
                    PlainLabel {
                        width: parent.width
                        text: entry.modelData.note ?? ""
                        color: Theme.mutedText
                        font.pixelSize: Theme.fontSmall
                        wrapMode: Text.Wrap
                    }
                }
                TableHand {
                    x: Theme.spaceTiny
                    y: parent.height - height - 2
                    width: Math.min(implicitWidth, parent.width - 2 * x)
                    cards: entry.modelData.cards
                    cardWidth: Math.min(48, (parent.width - 2 * x) / (0.94 + 0.27 * cards.length))
                    spread: 0.38
                    curve: 0
                    interactive: false
                    describe: Picking.describe
                }
            }
        }
    }
}
