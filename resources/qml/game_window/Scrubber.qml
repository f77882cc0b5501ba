import QtQuick
import QtQuick.Templates as T
import Cavoke

// The replay's slider. The arrow keys belong to the whole bar, so it takes no focus.
T.Slider {
    id: slider

    implicitHeight: 32
    stepSize: 1
    snapMode: T.Slider.SnapAlways
    focusPolicy: Qt.NoFocus
    Accessible.name: qsTr("Step")

    background: Rectangle {
        y: (slider.height - height) / 2
        height: 6
        radius: 3
        color: Theme.border

        Rectangle {
            width: slider.handle.x + slider.handle.width / 2
            height: parent.height
            radius: parent.radius
            color: Theme.accentText
        }
    }
    handle: Rectangle {
        x: slider.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
        width: 18
        height: 18
        radius: 9
        color: Theme.raised
        border.width: 3
        border.color: Theme.accentText
    }
}
