import QtQuick
import Cavoke
import ".."

// All that comes and goes over the pages.
Item {
    Connections {
        target: App.shell

        function onSaid(message: string): void {
            toast.show(message);
        }
    }
    Toast {
        id: toast
        objectName: "toast"
        // Clear of the bar that starts a room's game.
        anchors.bottomMargin: App.shell.view.page === "room" ? 100 : Theme.spaceLarge
    }
    DropTarget {
        anchors.fill: parent
        anchors.leftMargin: -parent.parent.x
    }
    QuestionSheet {}
    // By name, as most runs never need these. Once made, they stay.
    Loader {
        readonly property bool wanted: App.shell.view.place.width > 0
        onWantedChanged: source = "QuestionWindow.qml"
    }
    Loader {
        readonly property bool wanted: App.introduction.view.asking
        onWantedChanged: source = "NameSheet.qml"
    }
    Loader {
        readonly property bool wanted: App.friends.view.challenge.view.open
        onWantedChanged: source = "../friends/ChallengeSheet.qml"
    }
}
