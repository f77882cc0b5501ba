import QtQuick
import Cavoke

// One card on its way. It aims anew on every frame, since its target may be sliding too.
TableCard {
    id: flight

    // Each is {x, y, width, rotation}; `aim` is a function that gives one, or null once it is gone.
    required property var start
    required property var aim
    required property int delay
    required property int duration
    // Hidden until this lands on it.
    required property TableCard target
    property var end: start
    property real progress: 0
    property bool flying: true

    signal landed

    function between(name: string): real {
        return start[name] + (end[name] - start[name]) * progress;
    }
    function stop(): void {
        if (target && flying)
            target._awaited--;
        flying = false;
        journey.stop();
        destroy();
    }

    visible: flying && progress > 0
    width: 100
    x: between("x") - 50
    y: between("y") - 70
    scale: between("width") / 100 * (1 + 0.14 * Math.sin(Math.PI * progress))
    rotation: between("rotation")
    onProgressChanged: end = aim() ?? end
    Component.onCompleted: {
        if (target)
            target._awaited++;
        journey.start();
    }

    SequentialAnimation {
        id: journey
        onFinished: {
            flight.stop();
            flight.landed();
        }

        PauseAnimation {
            duration: flight.delay
        }
        NumberAnimation {
            target: flight
            property: "progress"
            to: 1
            duration: flight.duration
            easing.type: Easing.OutCubic
        }
    }
}
