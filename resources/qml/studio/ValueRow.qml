import QtQuick
import QtQuick.Templates as T
import Cavoke

// One line of the inspector's tree.
T.ItemDelegate {
    id: row

    required property var entry
    readonly property bool marked: entry.change !== "" && entry.change !== "within"
    readonly property color tone: entry.change === "added" ? Theme.success : entry.change === "removed" ? Theme.danger : Theme.warning
    readonly property int indent: 32 + 14 * Math.min(entry.depth, 10)

    objectName: "row:" + entry.path
    implicitHeight: values.implicitHeight + 6
    hoverEnabled: entry.canUnfold
    enabled: entry.canUnfold
    focusPolicy: Qt.ClickFocus
    Accessible.name: [entry.key, entry.value, entry.change].join(" ")

    CodeLabel {
        x: 5
        y: 3
        text: !row.marked ? "" : row.entry.change === "added" ? "+" : row.entry.change === "removed" ? "−" : "~"
        color: row.tone
        font.bold: true
    }
    VectorIcon {
        visible: row.entry.canUnfold
        x: row.indent - 17
        y: 4
        name: row.entry.kind === "rest" ? "more" : row.entry.unfolded ? "down" : "right"
        size: 14
        color: Theme.mutedText
    }
    CodeLabel {
        id: key
        x: row.indent
        y: 3
        width: Math.min(implicitWidth, (row.width - x) / 2)
        rightPadding: text ? Theme.spaceSmall : 0
        text: row.entry.kind === "rest" ? "" : row.entry.key + ":"
        font.bold: row.entry.change !== ""
    }
    Column {
        id: values
        anchors.left: key.right
        anchors.right: parent.right
        anchors.rightMargin: Theme.space
        y: 3

        CodeLabel {
            width: parent.width
            text: row.entry.value
            color: row.entry.kind === "text" ? Theme.success : row.entry.kind === "number" ? (Theme.dark ? "#8ec5ff" : "#1f56a8") : row.entry.kind === "word" ? Theme.warning : Theme.mutedText
            font.strikeout: row.entry.change === "removed"
            wrapMode: row.entry.canUnfold ? Text.NoWrap : Text.WrapAnywhere
        }
        CodeLabel {
            visible: row.entry.was !== ""
            width: parent.width
            text: qsTr("was %1").arg(row.entry.was)
            color: Theme.mutedText
            wrapMode: Text.WrapAnywhere
            maximumLineCount: 3
        }
    }

    background: Rectangle {
        color: row.marked ? Qt.alpha(row.entry.change === "changed" ? Theme.accent : row.tone, Theme.dark ? 0.1 : 0.14) : row.hovered ? Qt.alpha(Theme.text, 0.05) : "transparent"
        border.width: row.activeFocus && row.ListView.isCurrentItem ? 1 : 0
        border.color: Theme.accentText
    }
}
