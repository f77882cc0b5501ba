import QtQuick
import Cavoke

// A button that shows the key which does the same.
ActionButton {
    id: button

    required property string key
    required property real unit

    height: Math.round(34 * unit)
    horizontalPadding: 12 * unit
    rightPadding: 30 * unit
    font.pixelSize: 13 * unit
    focusPolicy: Qt.TabFocus

    PlainLabel {
        x: parent.width - 22 * button.unit
        y: (parent.height - height) / 2 - 1
        text: button.key
        color: Qt.alpha(button.ink, 0.7)
        font.pixelSize: 11 * button.unit
        Accessible.ignored: true
    }
}
