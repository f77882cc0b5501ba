import QtQuick
import "../game_window"

// Compiles each of a client's files, then holds the game while it is shown some views.
Window {
    id: window

    required property var examiner
    required property var files
    property alias gameSeat: view.gameSeat

    width: 640
    height: 480
    visible: true

    GameView {
        id: view
        anchors.fill: parent
        showsProblems: false
    }

    // Started from here, the loads run with the GIL free. One at a time, so the window answers.
    Timer {
        property int next: 0

        interval: 1
        repeat: true
        running: true
        onTriggered: {
            const url = window.files[next++];
            const component = Qt.createComponent(url);
            if (component.status === Component.Error)
                window.examiner.reportErrors(url, component.errorString());
            if (next === window.files.length) {
                stop();
                window.examiner.proceed();
            }
        }
    }
}
