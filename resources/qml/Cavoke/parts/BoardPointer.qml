import QtQuick
import Cavoke

// Turns presses and drags on a board into cells.
MouseArea {
    id: pointer

    // From x and y to a cell, or -1.
    property var cellAt
    property int pressedCell: -1
    property bool dragging: false
    property point origin
    readonly property int cell: containsMouse || pressed ? cellAt(mouseX, mouseY) : -1

    signal grabbed(int cell)
    signal tapped(int cell)
    signal dropped(int from, int to)

    function letGo(): void {
        dragging = false;
        pressedCell = -1;
    }

    hoverEnabled: !Theme.touch
    preventStealing: true
    onPressed: mouse => {
        origin = Qt.point(mouse.x, mouse.y);
        pressedCell = cellAt(mouse.x, mouse.y);
        grabbed(pressedCell);
    }
    onPositionChanged: mouse => {
        if (pressedCell >= 0 && Math.hypot(mouse.x - origin.x, mouse.y - origin.y) > (Theme.touch ? 12 : 4))
            dragging = true;
    }
    onReleased: mouse => {
        // A finger rolls as it lifts, and may just leave its cell.
        const [from, to] = [pressedCell, Theme.touch && !dragging ? pressedCell : cellAt(mouse.x, mouse.y)];
        if (from >= 0 && from === to)
            tapped(to);
        else if (from >= 0)
            dropped(from, to);
        letGo();
    }
    onCanceled: letGo()
}
