pragma ComponentBehavior: Bound
import QtQuick

// Three pips that rise in turn while something is awaited.
Item {
    id: spinner

    property color color: Theme.accentText
    property real size: 24
    property int beat: 0

    implicitWidth: size
    implicitHeight: size
    Accessible.role: Accessible.Indicator
    Accessible.name: qsTr("Waiting")

    Timer {
        interval: 240
        repeat: true
        running: spinner.visible && !Theme.reducedMotion
        onTriggered: spinner.beat = (spinner.beat + 1) % 4
    }

    Repeater {
        model: 3

        Rectangle {
            required property int index

            x: (spinner.width - spinner.size) / 2 + index * spinner.size * 0.38
            y: (spinner.height - height) / 2 - (spinner.beat === index + 1 ? height : 0)
            width: spinner.size * 0.24
            height: width
            radius: width / 2
            color: spinner.color

            Behavior on y {
                NumberAnimation {
                    duration: Theme.quick
                }
            }
        }
    }
}
