import QtQuick

// Turns the mouse over a hand into pointing, picking, sweeping and throwing.
MouseArea {
    id: pointer

    // (x, y) => the index of the card there, or -1.
    required property var indexAt
    required property bool sweeps
    required property real throwDistance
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

    hoverEnabled: true
    preventStealing: true
    onPressed: mouse => {
        pressedIndex = reachedIndex = indexAt(mouse.x, mouse.y);
        pressedAt = Qt.point(mouse.x, mouse.y);
        mouse.accepted = pressedIndex >= 0;
        pointed(pressedIndex);
    }
    onPositionChanged: mouse => {
        const index = indexAt(mouse.x, mouse.y);
        const moved = Qt.point(mouse.x - pressedAt.x, mouse.y - pressedAt.y);
        if (pressedIndex < 0)
            pointed(index);
        else if (sweeps)
            reachedIndex = index < 0 ? reachedIndex : index;
        else if (pull.x || pull.y || Math.hypot(moved.x, moved.y) > throwDistance / 3)
            pull = moved;
    }
    onReleased: {
        const [first, last] = [pressedIndex, reachedIndex].sort((a, b) => a - b);
        const putBack = (pull.x || pull.y) && -pull.y < throwDistance;
        if (first >= 0 && !putBack)
            picked(first, last);
        letGo();
    }
    // The second click would play whichever card slid under the mouse.
    onDoubleClicked: {
        if (!sweeps)
            letGo();
    }
    onCanceled: letGo()
    onExited: pointed(-1)
}
