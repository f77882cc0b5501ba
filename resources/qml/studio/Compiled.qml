import QtQuick

// Has a spare engine compile these files on its own thread, and keeps it from forgetting them.
QtObject {
    required property var files
    readonly property list<Component> compiled: Array.from(files).map(file => Qt.createComponent(file, Component.Asynchronous))
}
