pragma ComponentBehavior: Bound
import QtQuick

// A ring of bulbs that go out one by one. A smooth sweep would repaint the window all round long.
Rectangle {
    id: ring

    readonly property int bulbs: 16
    property int lit: 0

    function start(milliseconds: int): void {
        lit = bulbs;
        clock.interval = milliseconds / bulbs;
        clock.restart();
    }

    function stop(): void {
        lit = 0;
        clock.stop();
    }

    height: width
    radius: width / 2
    color: "#50100828"

    Repeater {
        model: ring.bulbs

        Rectangle {
            required property int index
            readonly property real angle: 2 * Math.PI * index / ring.bulbs
            readonly property real reach: ring.radius - width

            x: ring.radius + reach * Math.sin(angle) - radius
            y: ring.radius - reach * Math.cos(angle) - radius
            width: Look.px(5)
            height: width
            radius: width / 2
            color: index >= ring.bulbs - ring.lit ? Look.gold : "#28ffffff"
        }
    }
    Timer {
        id: clock
        repeat: true
        onTriggered: {
            if (--ring.lit === 0)
                ring.stop();
        }
    }
}
