import QtQuick
import Cavoke

// All that a phone's picture shows. `streamer` is a StreamedWindow from Python.
Rectangle {
    id: root

    property alias gameSeat: view.gameSeat
    required property var streamer
    // Made only for a game that needs it, since its imports take time and memory.
    property var effects: null

    anchors.fill: parent
    color: Theme.background

    Binding {
        target: Theme
        property: "dark"
        value: view.gameSeat.dark
    }
    Binding {
        target: Theme
        property: "touch"
        value: view.gameSeat.touch
    }

    GameView {
        id: view
        anchors.fill: parent
        focus: true
    }

    Connections {
        target: root.streamer

        function onResized(width: int, height: int): void {
            const window = root.Window.window;
            [window.width, window.height] = [width, height];
            [window.contentItem.width, window.contentItem.height] = [width, height];
        }
        function onEffectsMet(): void {
            root.effects = root.effects ?? Qt.createComponent("PlainEffects.qml").createObject(root);
            root.effects.replaceUnder(root.Window.contentItem);
        }
    }
}
