pragma ComponentBehavior: Bound
import QtQuick
import "round.js" as Round

// One shower of paper, after which nothing is left running.
Item {
    id: confetti

    property real time: 0

    function burst(): void {
        falling.restart();
    }

    function stop(): void {
        falling.stop();
    }

    clip: true

    Repeater {
        model: falling.running ? 70 : 0

        Rectangle {
            required property int index
            readonly property real across: Math.random()
            readonly property real lag: Math.random()
            readonly property real flutter: 14 * confetti.time + index

            x: across * confetti.width + Look.px(18) * Math.sin(flutter / 2)
            y: confetti.height * (confetti.time * (1.9 + index % 5 / 8) - 0.8 * lag - 0.05)
            width: Look.px(8)
            height: Look.px(13) * Math.abs(Math.cos(flutter))
            rotation: 25 * flutter
            antialiasing: true
            color: Qt.lighter(Round.colors[index % 9], 1.3)
        }
    }
    NumberAnimation {
        id: falling
        target: confetti
        property: "time"
        from: 0
        to: 1
        duration: 3200
    }
}
