import QtQuick
import Cavoke

// A button that shows the key which does the same, if the player has keys.
ActionButton {
    id: button

    required property string key
    required property real unit

    width: Math.max(implicitWidth, Theme.touch ? 84 : 0)
    height: Math.max(Math.round(34 * unit), Theme.touch ? Theme.controlHeight : 0)
    horizontalPadding: 12 * unit
    rightPadding: (Theme.touch ? 12 : 30) * unit
    font.pixelSize: (Theme.touch ? 15 : 13) * unit
    focusPolicy: Qt.TabFocus

    PlainLabel {
        objectName: button.objectName + "KeyHint"
        visible: !Theme.touch
        x: parent.width - 22 * button.unit
        y: (parent.height - height) / 2 - 1
        text: button.key
        color: Qt.alpha(button.ink, 0.7)
        font.pixelSize: 11 * button.unit
        Accessible.ignored: true
    }
}
