import QtQuick
import QtQuick.Layouts
import Cavoke

// A large number over its name.
ColumnLayout {
    id: figure

    property string value
    property string label
    property bool felt: false

    spacing: 0
    Layout.fillWidth: true

    Heading {
        text: figure.value
        color: figure.felt ? Theme.feltInk : Theme.text
        font.pixelSize: 20
        Accessible.role: Accessible.StaticText
    }
    Caption {
        text: figure.label
        color: figure.felt ? Theme.mutedFeltInk : Theme.mutedText
    }
}
