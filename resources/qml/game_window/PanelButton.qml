import QtQuick
import Cavoke

// A quiet icon button that leaves the keyboard with the game when it is clicked.
ActionButton {
    kind: ActionButton.Quiet
    iconOnly: true
    focusPolicy: Qt.TabFocus
}
