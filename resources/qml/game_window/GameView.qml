import QtQuick

// One seat's game, with its errors. `gameSeat` is a GameSeat from Python.
FocusScope {
    id: view

    required property var gameSeat
    property bool showsProblems: true

    FocusScope {
        id: host
        anchors.fill: parent
        focus: true
        Component.onCompleted: view.gameSeat.showIn(host)
    }

    // A click on the game gives it the keyboard back, and goes on to the game.
    MouseArea {
        anchors.fill: parent
        onPressed: mouse => {
            host.forceActiveFocus();
            mouse.accepted = false;
        }
    }

    Loader {
        anchors.fill: parent
        readonly property bool wanted: view.showsProblems && view.gameSeat.problems.length > 0
        // By name, so that a sound game does not wait for this file to compile.
        onWantedChanged: setSource(wanted ? "GameProblems.qml" : "", {
            "gameSeat": view.gameSeat
        })
    }
}
