import QtQuick

// Compiles the files that a game is likely to use, one at a time, until the game arrives.
Timer {
    required property var gameSeat
    // As a list<url>, what Python hands over would arrive empty.
    required property var files
    // The engine may forget what nothing refers to.
    property list<Component> compiled

    interval: 1
    repeat: true
    running: gameSeat.waiting && compiled.length < files.length
    onTriggered: compiled.push(Qt.createComponent(files[compiled.length]))
}
