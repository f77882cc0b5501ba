import QtQuick
import Cavoke
import ".."
import "../controls"

DropArea {
    id: area

    keys: ["text/uri-list"]
    onDropped: drop => {
        // Never a move, after which a file manager would delete the original.
        drop.accept(Qt.CopyAction);
        App.installing.dropped(drop.urls);
    }

    Rectangle {
        anchors.fill: parent
        visible: area.containsDrag
        color: Qt.alpha(Theme.background, 0.94)
        border.color: Theme.accent
        border.width: 4

        Notice {
            anchors.centerIn: parent
            width: Math.min(parent.width, 420)
            iconName: "plus"
            title: qsTr("Drop to add this game")
            text: qsTr("You will be asked before it is installed.")
        }
    }
}
