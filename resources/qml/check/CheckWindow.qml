import QtQuick
import "../table"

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

    // Started from here, the loads run with the GIL free.
    Timer {
        interval: 0
        running: true
        onTriggered: {
            for (const url of window.files) {
                const component = Qt.createComponent(url);
                if (component.status === Component.Error)
                    window.examiner.reportErrors(url, component.errorString());
            }
            window.examiner.proceed();
        }
    }
}
