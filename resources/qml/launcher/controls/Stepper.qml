import QtQuick
import QtQuick.Layouts

// A number to type, or to step up and down.
RowLayout {
    id: stepper

    property real value
    property real from: -Infinity
    property real to: Infinity
    property real step: 1
    property string label

    signal committed(string text)

    function nudge(steps: int): void {
        // Twelve digits hide the error that adding fractions leaves.
        const wish = Number((value + steps * step).toPrecision(12));
        committed(String(Math.max(from, Math.min(to, wish))));
    }

    spacing: 2
    Layout.fillWidth: false

    IconButton {
        objectName: "less"
        text: qsTr("Less")
        iconName: "minus"
        Accessible.description: stepper.label
        enabled: stepper.value > stepper.from
        onClicked: stepper.nudge(-1)
    }
    ValueBox {
        value: String(stepper.value)
        implicitWidth: 56
        leftPadding: 2
        rightPadding: 2
        horizontalAlignment: TextInput.AlignHCenter
        Layout.fillWidth: true
        Accessible.name: stepper.label
        onCommitted: text => stepper.committed(text)
    }
    IconButton {
        objectName: "more"
        text: qsTr("More")
        iconName: "plus"
        Accessible.description: stepper.label
        enabled: stepper.value < stepper.to
        onClicked: stepper.nudge(1)
    }
}
