pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

// The players and their scores on a table display. The rows shrink so that all of them fit.
Item {
    id: list

    required property var cards
    // The height of a row that has all the room it wants.
    required property real fullRow
    property int columns: 1
    readonly property int rows: Math.ceil(cards.length / columns)
    readonly property real row: Math.max(12, Math.min(fullRow, Math.floor(height / Math.max(1, rows))))

    implicitHeight: rows * fullRow

    Repeater {
        model: list.cards.length

        Rectangle {
            id: seat

            required property int index
            readonly property var card: list.cards[index] ?? list.cards[0]
            readonly property bool lit: card.to_move || card.winner
            readonly property color ink: lit ? Theme.accentInk : Theme.feltInk
            readonly property real gap: Math.round(list.row * 0.1)
            readonly property bool twoLines: list.row >= 0.7 * list.fullRow

            objectName: "displaySeat" + card.seat
            x: index % list.columns * (width + gap)
            y: Math.floor(index / list.columns) * list.row
            width: (list.width + gap) / list.columns - gap
            height: list.row - gap
            radius: height * 0.26
            color: lit ? Theme.accent : "#14ffffff"

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: 1.4 * seat.gap
                anchors.rightMargin: 2.4 * seat.gap
                spacing: 1.6 * seat.gap

                Avatar {
                    name: seat.card.name
                    bot: seat.card.bot
                    avatar: seat.card.avatar
                    size: Math.round(seat.height * 0.72)
                    enabled: !seat.card.absent
                    opacity: enabled ? 1 : 0.4
                }
                ColumnLayout {
                    spacing: 0

                    PlainLabel {
                        text: seat.card.name
                        color: seat.ink
                        font.pixelSize: Math.round(list.row * (seat.twoLines ? 0.31 : 0.44))
                        font.bold: true
                        Layout.fillWidth: true
                    }
                    PlainLabel {
                        visible: text !== "" && seat.twoLines
                        text: [seat.card.team, ...seat.card.marks].filter(Boolean).join(" · ")
                        color: seat.lit ? seat.ink : Theme.mutedFeltInk
                        font.pixelSize: Math.round(list.row * 0.22)
                        Layout.fillWidth: true
                    }
                }
                // It keeps the time, and is too small to read from afar.
                Countdown {
                    id: clock
                    visible: false
                    card: seat.card
                }
                PlainLabel {
                    visible: isFinite(clock.seconds)
                    text: clock.text
                    color: seat.ink
                    font.pixelSize: Math.round(list.row * 0.3)
                }
                VectorIcon {
                    visible: seat.card.winner
                    name: "crown"
                    size: list.row * 0.4
                    color: seat.ink
                }
                PlainLabel {
                    objectName: "displayScore" + seat.card.seat
                    visible: text !== ""
                    text: seat.card.score || seat.card.team_score
                    color: seat.ink
                    font.pixelSize: Math.round(list.row * 0.42)
                    font.weight: Font.Black
                    Layout.maximumWidth: seat.width / 3
                    Accessible.name: qsTr("Score: %1").arg(text)
                }
            }
        }
    }
}
