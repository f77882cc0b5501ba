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
    // Short figures are spaced evenly, and a long one gets the room that it needs.
    Layout.preferredWidth: Math.max(56, Math.ceil(implicitWidth))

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
