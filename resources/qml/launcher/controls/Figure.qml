import QtQuick
import QtQuick.Layouts

// A large number over its name.
ColumnLayout {
    id: figure

    property string value
    property string label

    spacing: 0
    Layout.fillWidth: true

    Heading {
        text: figure.value
        font.pixelSize: 20
        Accessible.role: Accessible.StaticText
    }
    Caption {
        text: figure.label
    }
}
