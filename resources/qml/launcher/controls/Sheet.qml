import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke

// A modal card. Bind `visible`; Escape asks for it to go.
T.Popup {
    id: sheet

    default property alias content: column.data
    // What a screen reader calls it.
    property string title

    signal dismissed

    anchors.centerIn: T.Overlay.overlay
    width: 440
    height: column.implicitHeight + 2 * padding
    padding: 24
    modal: true
    focus: true
    closePolicy: T.Popup.NoAutoClose

    contentItem: ColumnLayout {
        id: column
        objectName: "sheet"
        spacing: Theme.space
        focus: true
        Accessible.role: Accessible.Dialog
        Accessible.name: sheet.title
        Keys.onEscapePressed: sheet.dismissed()
    }
    background: Rectangle {
        radius: Theme.radiusLarge
        color: Theme.surface
        border.color: Theme.border
    }
    T.Overlay.modal: Rectangle {
        color: "#a6061210"
    }
}
