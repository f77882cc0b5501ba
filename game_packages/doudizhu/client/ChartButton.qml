import QtQuick
import Cavoke

// Opens the chart of combinations.
ActionButton {
    height: 48
    horizontalPadding: 0
    topPadding: 28
    text: qsTr("Combinations")
    kind: ActionButton.Quiet
    ink: Theme.feltInk
    font.pixelSize: Theme.fontSmall
    focusPolicy: Qt.TabFocus

    TableArt {
        x: parent.width / 2
        y: 33
        layers: [-22, 0, 22].map(rotation => ({path: "M-6 -27h12v17h-12z", rotation, fill: "#fffdf8", stroke: "#173f5c", width: 1.5}))
    }
}
