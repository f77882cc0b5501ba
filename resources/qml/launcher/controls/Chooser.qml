import QtQuick
import QtQuick.Layouts
import Cavoke

// One of several options. Like all our inputs it only reports a wish: `current` stays bound.
ActionButton {
    id: chooser

    property var options: []
    property int current: -1
    property string label

    signal picked(int index)

    text: options[current] ?? qsTr("Choose…")
    implicitHeight: 36
    horizontalPadding: 10
    Accessible.role: Accessible.ComboBox
    Accessible.name: label + ": " + text
    onClicked: list.visible = !list.visible

    contentItem: RowLayout {
        PlainLabel {
            text: chooser.text
            Layout.fillWidth: true
        }
        VectorIcon {
            name: "down"
            size: 16
        }
    }

    ChoiceList {
        id: list
        options: chooser.options
        current: chooser.current
        onPicked: index => chooser.picked(index)
    }
}
