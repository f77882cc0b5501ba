pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "round.js" as Round

// All ninety numbers, lit once they are called.
Panel {
    id: board

    property var called: []
    // Each ten is a column, not a row.
    property bool upright
    readonly property real across: (width - Look.px(14)) / (upright ? 9 : 10)
    readonly property real down: (height - headHeight - Look.px(7)) / (upright ? 10 : 9)

    title: qsTr("Called")
    note: called.length

    Repeater {
        model: 90

        Rectangle {
            id: lamp

            required property int index
            readonly property int number: index + 10
            readonly property int ten: Math.floor(index / 10)
            readonly property bool lit: board.called.includes(number)
            readonly property bool latest: lit && board.called[board.called.length - 1] === number

            objectName: "lamp" + number
            x: Look.px(8) + (board.upright ? ten : index % 10) * board.across
            y: board.headHeight + 1 + (board.upright ? index % 10 : ten) * board.down
            width: board.across - Look.px(2)
            height: board.down - Look.px(2)
            radius: Math.min(width, height) * 0.3
            color: lit ? Round.colorOf(number) : Look.well

            FocusRing {
                visible: lamp.latest
                anchors.margins: -Look.px(2)
                radius: lamp.radius + Look.px(2)
                border.color: Look.ink
            }
            PlainLabel {
                anchors.centerIn: parent
                text: lamp.number
                color: lamp.lit ? "white" : Look.mutedInk
                font.pixelSize: board.across > Look.px(28) ? Look.px(13) : Look.px(11)
                font.bold: lamp.lit
                Accessible.ignored: !lamp.lit
            }
        }
    }
}
