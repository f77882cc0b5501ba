pragma ComponentBehavior: Bound
import QtQuick

// The band across the top, with a row of bulbs along its foot.
Slab {
    id: stage

    readonly property int bulbs: Math.max(2, Math.floor(width / Look.px(22)))

    radius: Look.px(18)
    depth: Look.px(4)
    edge: Qt.darker(Look.stageFoot, 1.6)
    gradient: Gradient {
        GradientStop {
            position: 0
            color: Look.stageTop
        }
        GradientStop {
            position: 1
            color: Look.stageFoot
        }
    }

    Repeater {
        model: stage.bulbs

        Rectangle {
            required property int index

            x: Look.px(18) + index * (stage.width - Look.px(41)) / (stage.bulbs - 1)
            y: stage.height - Look.px(3)
            width: Look.px(5)
            height: Look.px(5)
            radius: Look.px(2.5)
            color: index % 2 ? "#fff3cf" : "#f6b632"
        }
    }
}
