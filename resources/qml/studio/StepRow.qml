import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke

T.ItemDelegate {
    id: row

    required property int index
    required property var entry
    property bool shown
    property bool ahead
    // The first step that does not apply, and any from there on.
    property bool broken
    property bool unreachable
    property bool outlined
    readonly property var unseated: ({
            "start": [qsTr("Start"), "flag"],
            "tick": [qsTr("Tick"), "clock"],
            "draw": [qsTr("Draw"), "flag"],
            "update": [qsTr("Update"), "send"]
        })[entry.kind]
    readonly property var deed: ({
            "leave": qsTr("leaves"),
            "flag": qsTr("runs out of time"),
            "draw": qsTr("is agreed"),
            "takeback": qsTr("takes a move back")
        })[entry.kind]

    objectName: "step" + index
    implicitHeight: 30
    leftPadding: Theme.spaceTiny
    rightPadding: Theme.space
    hoverEnabled: true
    focusPolicy: Qt.NoFocus

    contentItem: RowLayout {
        spacing: Theme.spaceSmall
        opacity: row.ahead && !row.broken ? 0.6 : 1

        CodeLabel {
            text: row.index
            color: Theme.mutedText
            horizontalAlignment: Text.AlignRight
            Layout.preferredWidth: 30
        }
        SeatChip {
            seat: row.entry.seat
            name: row.entry.who
            iconName: row.unseated?.[1] ?? ""
        }
        PlainLabel {
            text: row.unseated?.[0] ?? row.entry.who
            font.pixelSize: 13
            font.bold: row.shown
            Layout.preferredWidth: 52
        }
        CodeLabel {
            text: row.deed ?? row.entry.text
            color: row.broken ? Theme.danger : Theme.text
            font.strikeout: row.unreachable
            maximumLineCount: 1
            Layout.fillWidth: true
        }
        VectorIcon {
            visible: row.broken
            name: "warning"
            size: 16
            color: Theme.danger
        }
    }
    background: Rectangle {
        color: row.shown ? Qt.alpha(Theme.accent, Theme.dark ? 0.16 : 0.26) : row.broken ? Qt.alpha(Theme.danger, 0.1) : row.hovered ? Qt.alpha(Theme.text, 0.05) : "transparent"
        border.width: row.outlined ? 2 : 0
        border.color: Theme.accentText
    }
}
