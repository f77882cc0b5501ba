import QtQuick
import Cavoke

// Joins the winning marks, once the last of them is drawn.
Rectangle {
    id: line

    required property bool shown
    required property point from
    required property point to
    required property real overhang
    property real drawn: shown ? 1 : 0

    readonly property real angle: Math.atan2(to.y - from.y, to.x - from.x)

    visible: shown && drawn > 0
    x: from.x - overhang * Math.cos(angle)
    y: from.y - overhang * Math.sin(angle) - height / 2
    width: drawn * (Math.hypot(to.x - from.x, to.y - from.y) + 2 * overhang)
    radius: height / 2
    antialiasing: true
    transformOrigin: Item.Left
    rotation: angle * 180 / Math.PI

    Behavior on drawn {
        SequentialAnimation {
            PauseAnimation {
                duration: Theme.slow
            }
            NumberAnimation {
                duration: 1.5 * Theme.slow
                easing.type: Easing.OutCubic
            }
        }
    }
}
