import QtQuick
import Cavoke

// The root of a game's own engine: scales a game of fixed size to fit, and stretches any other.
// A game sees the ids of this file, so they are unlikely ones.
FocusScope {
    id: cavokeStage

    required property var gameSeat
    required property url gameSource

    anchors.fill: parent
    clip: true

    Binding {
        target: Theme
        property: "dark"
        value: cavokeStage.gameSeat.dark
    }
    Binding {
        target: Theme
        property: "reducedMotion"
        value: cavokeStage.gameSeat.reducedMotion
    }
    Binding {
        target: Theme
        property: "touch"
        value: cavokeStage.gameSeat.touch
    }

    // Started from here, the load runs with the GIL free.
    Timer {
        interval: 0
        running: true
        onTriggered: {
            // Only now has the game before this one let go of the focus.
            cavokeStage.focus = true;
            cavokeLoader.source = cavokeStage.gameSource;
        }
    }

    // Games that paint no background expect the white of a plain window.
    Rectangle {
        visible: cavokeLoader.status === Loader.Ready
        anchors.fill: cavokeLoader
        scale: cavokeLoader.scale
    }

    Loader {
        id: cavokeLoader
        objectName: "gameLoader"

        anchors.centerIn: parent
        scale: width > 0 && height > 0 ? Math.min(parent.width / width, parent.height / height) : 1
        focus: true
        clip: true
        // Drawn whole and then shrunk, or thin lines would fall between the pixels.
        layer.enabled: scale < 1 && GraphicsInfo.api !== GraphicsInfo.Software
        layer.smooth: true
        layer.mipmap: scale < 0.5

        // For a game that asks for the keys nowhere. Its window may come to the front only later.
        function passKeysOn(): void {
            const game = item as Item;
            if (game && Window.activeFocusItem === cavokeLoader)
                game.focus = true;
        }

        onActiveFocusChanged: Qt.callLater(passKeysOn)
        onStatusChanged: {
            if (status === Loader.Error)
                cavokeStage.gameSeat.reportFailed(false);
        }
        onLoaded: {
            const game = item as Item;
            if (!game) {
                Qt.callLater(() => active = false);
                cavokeStage.gameSeat.reportFailed(true);
                return;
            }
            const setsNoSize = game.width === game.implicitWidth && game.height === game.implicitHeight;
            const stretches = setsNoSize || game.anchors.fill || game.width <= 0 || game.height <= 0;
            if (stretches) {
                width = Qt.binding(() => cavokeStage.width);
                height = Qt.binding(() => cavokeStage.height);
            }
            passKeysOn();
            cavokeStage.gameSeat.reportLoaded(stretches ? 0 : game.width, stretches ? 0 : game.height);
        }
    }
}
