import QtQuick
import Cavoke

// A card that slides to its place in a hand. Lengths are in card widths, so resizing moves nothing.
TableCard {
    id: held

    // Where a lone card's centre would be.
    required property point home
    required property real across
    required property real down
    required property real lift
    required property point pull
    required property bool slides

    x: home.x + (across - 0.5) * width + pull.x
    y: home.y + (down - lift - 0.7) * width + pull.y

    // A new hand is still being given its size, which is no reason to slide.
    Timer {
        id: arriving
        interval: 0
        running: true
    }

    component Slide: NumberAnimation {
        duration: Theme.slow
        easing.type: Easing.OutCubic
    }

    Behavior on across {
        enabled: held.slides && !arriving.running

        Slide {}
    }
    Behavior on down {
        enabled: held.slides && !arriving.running

        Slide {}
    }
    Behavior on rotation {
        enabled: held.slides && !arriving.running

        Slide {}
    }
    Behavior on lift {
        Slide {
            duration: Theme.quick
        }
    }
}
