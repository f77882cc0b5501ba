import QtQuick
import QtQuick.Layouts
import Cavoke

// The text of a row in a list.
ColumnLayout {
    property alias title: first.text
    property alias detail: second.text
    property alias strong: first.font.bold
    property alias detailWrapMode: second.wrapMode

    spacing: 1

    PlainLabel {
        id: first
        font.bold: true
        Layout.fillWidth: true
    }
    Caption {
        id: second
        maximumLineCount: 3
    }
}
