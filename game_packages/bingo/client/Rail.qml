pragma ComponentBehavior: Bound
import QtQuick

// The balls before the latest, newest first, in a glass tube.
Rectangle {
    id: rail

    property var numbers: []
    readonly property real pitch: height - Look.px(4)
    readonly property int capacity: Math.max(0, Math.floor((width - Look.px(4)) / pitch))
    // 1 as a ball enters, and 0 at rest.
    property real rolling: 0

    radius: height / 2
    color: "#50100828"
    border.color: "#30ffffff"

    Repeater {
        model: rail.capacity

        Ball {
            required property int index

            visible: index < rail.numbers.length
            x: Look.px(4) + (index - rail.rolling) * (rail.width - Look.px(4) - rail.pitch) / Math.max(1, rail.capacity - 1)
            y: Look.px(4)
            width: rail.height - Look.px(8)
            number: rail.numbers[index] ?? 0
            spin: -130 * rail.rolling
            opacity: index === 0 ? 1 - rail.rolling : 1
        }
    }
}
