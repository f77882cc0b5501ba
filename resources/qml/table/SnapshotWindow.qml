import QtQuick

Window {
    property alias gameSeat: view.gameSeat

    visible: true

    GameView {
        id: view
        anchors.fill: parent
        showsProblems: false
        focus: true
    }
}
