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

    x: home.x + (across - 0.5) * width + pull.x
    y: home.y + (down - lift - 0.7) * width + pull.y

    component Slide: NumberAnimation {
        duration: Theme.slow
        easing.type: Easing.OutCubic
    }

    Behavior on across {
        Slide {}
    }
    Behavior on down {
        Slide {}
    }
    Behavior on rotation {
        Slide {}
    }
    Behavior on lift {
        Slide {
            duration: Theme.quick
        }
    }
}
