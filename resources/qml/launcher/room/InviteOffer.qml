import QtQuick
import QtQuick.Layouts
import Cavoke
import "../controls"

// A further way to invite, while it is off.
RowLayout {
    property alias question: caption.text
    readonly property alias button: button

    spacing: Theme.space

    Caption {
        id: caption
        color: Theme.mutedFeltInk
        wrapMode: Text.Wrap
    }
    ActionButton {
        id: button
        implicitHeight: 32
    }
}
