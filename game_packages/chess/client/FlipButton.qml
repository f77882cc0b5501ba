import QtQuick
import Cavoke

ActionButton {
    objectName: visible ? "flip" : ""
    text: qsTr("Turn the board round")
    iconName: "refresh"
    iconOnly: true
    kind: ActionButton.Quiet
    focusPolicy: Qt.TabFocus
}
