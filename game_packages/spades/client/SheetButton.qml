import QtQuick
import Cavoke

// Opens the score sheet, and says what the teams play to.
ActionButton {
    required property Game game

    width: 76
    height: 52
    horizontalPadding: 2
    topPadding: 26
    text: qsTr("to %1").arg(game.view.target)
    kind: ActionButton.Quiet
    ink: Theme.feltInk
    font.pixelSize: 12
    focusPolicy: Qt.TabFocus
    Accessible.name: qsTr("Score sheet")

    TableArt {
        x: parent.width / 2
        y: 17
        layers: [{path: "M-9 -11H9V11H-9Z", fill: "#fffdf8", stroke: "#fffdf8", width: 3}, {path: "M0 -8V8M-7 -4H7M-6 0H-3M3 0H6M-6 4H-3M3 4H6", stroke: "#1b2140", width: 1.4}]
    }
}
