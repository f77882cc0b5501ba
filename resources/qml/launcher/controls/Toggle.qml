import QtQuick
import Cavoke

PlainButton {
    id: toggle

    property bool on: false

    implicitWidth: 42
    implicitHeight: 24
    opacity: enabled ? 1 : 0.45
    Accessible.role: Accessible.CheckBox
    Accessible.checked: on

    background: Rectangle {
        radius: height / 2
        color: toggle.on ? Theme.accentText : Theme.sunken
        border.color: toggle.on ? color : Theme.outline

        Rectangle {
            x: toggle.on ? parent.width - width - 4 : 4
            y: 4
            width: 16
            height: 16
            radius: 8
            color: toggle.on ? Theme.surface : Theme.outline

            Behavior on x {
                NumberAnimation {
                    duration: Theme.quick
                }
            }
        }
        FocusRing {
            visible: toggle.visualFocus
            radius: height / 2
        }
    }
}
