pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

// Beside the game on a table display: who is to move, the scores, and the way in for latecomers.
Rectangle {
    id: side

    required property var table
    required property real zoom
    readonly property var panel: table.panel

    component Line: PlainLabel {
        visible: text !== ""
        color: Theme.mutedFeltInk
        font.pixelSize: Math.round(15 * side.zoom)
        wrapMode: Text.Wrap
        maximumLineCount: 3
        Layout.fillWidth: true
    }

    color: Qt.darker(Theme.felt, 1.6)

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Math.round(16 * side.zoom)
        anchors.bottomMargin: Math.round(8 * side.zoom)
        spacing: Math.round(8 * side.zoom)

        Line {
            text: side.panel.title
            Layout.bottomMargin: -parent.spacing
        }
        Line {
            objectName: "displayHeadline"
            text: side.panel.headline
            color: side.panel.mood === "won" ? Theme.accent : Theme.feltInk
            font.pixelSize: Math.round(27 * side.zoom)
            font.weight: Font.Black
            // In one height, so that the seats do not jump with each turn.
            fontSizeMode: Text.Fit
            minimumPixelSize: Math.round(14 * side.zoom)
            verticalAlignment: Text.AlignVCenter
            Layout.preferredHeight: Math.round(44 * side.zoom)
        }
        Line {
            text: [side.panel.detail, side.table.display.note].filter(Boolean).join(" ")
        }
        DisplaySeats {
            cards: side.panel.seats
            fullRow: Math.round(60 * side.zoom)
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
        DisplayInvite {
            display: side.table.display
            widest: 150 * side.zoom
            textSize: Math.max(10, 11 * side.zoom)
            Layout.fillHeight: false
        }
        DisplayButtons {
            table: side.table
            zoom: 0.8 * side.zoom
            Layout.fillWidth: true
        }
    }
}
