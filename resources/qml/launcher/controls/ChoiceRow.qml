import QtQuick
import QtQuick.Layouts
import Cavoke

// A labelled chooser, or just the chosen option for someone who may not change it.
FormRow {
    id: row

    property alias options: chooser.options
    property alias current: chooser.current
    property bool editable: true
    property string otherText: qsTr("Custom")

    signal picked(int index)

    Chooser {
        id: chooser
        visible: row.editable
        label: row.label
        text: options[current] ?? row.otherText
        Layout.preferredWidth: Math.max(row.controlWidth, Math.min(implicitWidth, 176))
        onPicked: index => row.picked(index)
    }
    PlainLabel {
        visible: !row.editable
        text: chooser.text
        font.bold: true
        Layout.maximumWidth: 176
    }
}
