import QtQuick
import Cavoke

Item {
    id: line

    required property var entry
    readonly property color ink: entry.tone === "error" ? Theme.danger : entry.tone === "warning" ? Theme.warning : entry.source === "studio" ? Theme.mutedText : Theme.text

    implicitHeight: words.implicitHeight + 4

    CodeLabel {
        x: Theme.space
        y: 2
        text: line.entry.clock + "  " + (line.entry.source === "game" ? "qml" : line.entry.source)
        color: Theme.mutedText
    }
    CodeLabel {
        id: words
        x: 140
        y: 2
        width: parent.width - x - Theme.spaceLarge
        text: line.entry.text + (line.entry.times > 1 ? "  ×" + line.entry.times : "")
        color: line.ink
        wrapMode: Text.Wrap
        maximumLineCount: 12
    }
}
