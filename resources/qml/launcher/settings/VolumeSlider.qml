import QtQuick
import QtQuick.Templates as T
import Cavoke

T.Slider {
    id: slider

    implicitWidth: 220
    implicitHeight: 28
    stepSize: 0.05
    opacity: enabled ? 1 : 0.45
    Accessible.name: qsTr("Volume")

    background: Rectangle {
        y: (slider.height - height) / 2
        height: 6
        radius: 3
        color: Theme.sunken
        border.color: Theme.outline

        Rectangle {
            width: slider.position * parent.width
            height: parent.height
            radius: 3
            color: Theme.accentText
        }
    }
    handle: Rectangle {
        x: slider.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
        implicitWidth: 20
        implicitHeight: 20
        radius: 10
        color: Theme.raised
        border.width: 3
        border.color: Theme.accentText

        FocusRing {
            visible: slider.visualFocus
            radius: 13
        }
    }
}
