import QtQuick
import QtQuick.Templates as T
import Cavoke

// A quiet icon whose `text` shows as a tip.
ActionButton {
    id: button

    kind: ActionButton.Quiet
    iconOnly: true
    implicitHeight: 34

    T.ToolTip {
        visible: button.hovered || button.visualFocus
        delay: 500
        x: (button.width - width) / 2
        y: -height - Theme.spaceTiny
        implicitWidth: implicitContentWidth + 2 * padding
        implicitHeight: implicitContentHeight + 2 * padding
        padding: 6
        margins: Theme.spaceTiny

        contentItem: PlainLabel {
            text: button.text
            color: Theme.background
            font.pixelSize: Theme.fontSmall
        }
        background: Rectangle {
            radius: 6
            color: Theme.text
        }
    }
}
