import QtQuick
import QtQuick.Layouts
import Cavoke

// The text of a row in a list.
ColumnLayout {
    property alias title: first.text
    property alias detail: second.text
    property alias strong: first.font.bold

    spacing: 1

    PlainLabel {
        id: first
        font.bold: true
        Layout.fillWidth: true
    }
    Caption {
        id: second
    }
}
