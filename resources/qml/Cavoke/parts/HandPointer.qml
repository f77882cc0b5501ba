import QtQuick
import Cavoke

// Turns the mouse or a finger over a hand into pointing, picking, sweeping and throwing.
MouseArea {
    id: pointer

    // (x, y) => the index of the card there, or -1.
    required property var indexAt
    required property bool sweeps
    required property real throwDistance
    required property int raised
    // A tap picks only the raised card, and raises any other.
    required property bool raisesFirst
    // The press points at cards, and picks none unless it throws one.
    property bool looking: false
    // A finger is moving along the cards.
    property bool sliding: false
    property bool hasPicked: false
    property int pressedIndex: -1
    property int reachedIndex: -1
    property point pressedAt
    // How far the pressed card has been dragged.
    property point pull

    signal pointed(int index)
    signal picked(int first, int last)

    function covers(index: int): bool {
        return sweeps && pressedIndex >= 0 && index >= Math.min(pressedIndex, reachedIndex) && index <= Math.max(pressedIndex, reachedIndex);
    }
    function letGo(): void {
        pressedIndex = reachedIndex = -1;
        pull = Qt.point(0, 0);
    }

    hoverEnabled: !Theme.touch
    preventStealing: true
    onPressed: mouse => {
        pressedIndex = reachedIndex = indexAt(mouse.x, mouse.y);
        pressedAt = Qt.point(mouse.x, mouse.y);
        looking = raisesFirst && pressedIndex !== raised;
        sliding = false;
        mouse.accepted = pressedIndex >= 0;
        pointed(pressedIndex);
    }
    onPositionChanged: mouse => {
        const index = indexAt(mouse.x, mouse.y);
        const moved = Qt.point(mouse.x - pressedAt.x, mouse.y - pressedAt.y);
        const pulling = pull.x || pull.y;
        if (pressedIndex < 0) {
            pointed(index);
        } else if (sweeps) {
            reachedIndex = index < 0 ? reachedIndex : index;
        } else if (sliding || (Theme.touch && !pulling && Math.abs(moved.x) > Math.max(throwDistance / 3, Math.abs(moved.y)))) {
            sliding = looking = true;
            pointed(index < 0 ? raised : index);
        } else if (pulling || Math.hypot(moved.x, moved.y) > throwDistance / 3) {
            pull = moved;
        }
    }
    onReleased: {
        const [first, last] = [pressedIndex, reachedIndex].sort((a, b) => a - b);
        hasPicked = first >= 0 && (pull.x || pull.y ? -pull.y >= throwDistance : !looking);
        if (hasPicked)
            picked(first, last);
        if (Theme.touch && (hasPicked || first < 0))
            pointed(-1);
        letGo();
    }
    // The second click would play whichever card slid under the mouse.
    onDoubleClicked: {
        if (!sweeps && hasPicked)
            letGo();
    }
    onCanceled: letGo()
    onExited: {
        if (!Theme.touch)
            pointed(-1);
    }
}
