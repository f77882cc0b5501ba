pragma ComponentBehavior: Bound
import QtQuick

// The board: its tiles, the keyboard's cursor and the line through a win.
Item {
    id: tray

    required property Colors colors
    required property string cells
    required property list<int> run
    required property int offeredSeat

    readonly property int side: Math.sqrt(cells.length)
    readonly property real rim: width * 0.04
    readonly property real gap: width * 0.075 / side
    readonly property real pitch: (width - 2 * rim + gap) / side
    // -1 until a key is pressed.
    property int cursor: -1

    signal chosen(int cell)

    function centreOf(cell: int): point {
        const first = rim + (pitch - gap) / 2;
        return Qt.point(first + pitch * (cell % side), first + pitch * (Math.floor(cell / side) - 0.02));
    }
    function moveCursor(right: int, down: int): void {
        const within = place => Math.max(0, Math.min(side - 1, place));
        if (cursor < 0)
            cursor = (cells.length - 1) / 2;
        else
            cursor = within(Math.floor(cursor / side) + down) * side + within(cursor % side + right);
    }

    height: width
    Keys.onLeftPressed: moveCursor(-1, 0)
    Keys.onRightPressed: moveCursor(1, 0)
    Keys.onUpPressed: moveCursor(0, -1)
    Keys.onDownPressed: moveCursor(0, 1)
    Keys.onPressed: event => {
        if (side === 3 && event.key >= Qt.Key_1 && event.key <= Qt.Key_9) {
            const digit = event.key - Qt.Key_1;
            // The number pad has its 1 at the bottom.
            chosen(event.modifiers & Qt.KeypadModifier ? 6 - digit + 2 * (digit % 3) : digit);
        } else if ([Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key)) {
            if (cursor < 0)
                moveCursor(0, 0);
            else
                chosen(cursor);
        }
    }

    Rectangle {
        y: tray.width * 0.018
        width: parent.width
        height: parent.height
        radius: width * 0.075
        color: tray.colors.trayEdge
    }
    Rectangle {
        anchors.fill: parent
        radius: width * 0.075
        color: tray.colors.tray
    }

    Repeater {
        model: tray.cells.length

        Tile {
            required property int index

            objectName: "cell" + index
            // Whole pixels, or drawing in software leaves specks beside the round corners.
            x: Math.round(tray.rim + tray.pitch * (index % tray.side))
            y: Math.round(tray.rim + tray.pitch * Math.floor(index / tray.side))
            width: Math.round(tray.pitch - tray.gap)
            height: width
            colors: tray.colors
            content: tray.cells[index] ?? " "
            offeredSeat: tray.offeredSeat
            winning: tray.run.includes(index)
            underCursor: tray.cursor === index && tray.activeFocus && tray.run.length === 0
            Accessible.name: qsTr("Row %1, column %2: %3").arg(Math.floor(index / tray.side) + 1).arg(index % tray.side + 1).arg(content === " " ? qsTr("empty") : content)
            onChosen: {
                tray.cursor = -1;
                tray.chosen(index);
            }
        }
    }

    WinningLine {
        objectName: "winningLine"
        shown: tray.run.length > 0
        from: tray.centreOf(tray.run[0] ?? 0)
        to: tray.centreOf(tray.run[tray.run.length - 1] ?? 0)
        overhang: tray.pitch * 0.44
        color: tray.colors.line
        height: tray.pitch * 0.2
    }

    // Above the line, which would otherwise hide one stroke of each cross.
    Repeater {
        model: tray.cells.length

        Mark {
            required property int index
            readonly property string content: tray.cells[index] ?? " "
            readonly property bool winning: tray.run.includes(index)
            readonly property color usualInk: tray.colors.inks[cross ? 0 : 1]

            x: tray.centreOf(index).x - width / 2
            y: tray.centreOf(index).y - width / 2
            width: (tray.pitch - tray.gap) * 0.58
            visible: content !== " "
            cross: content === "X"
            // A tint, because opacity would show where the strokes overlap.
            ink: winning ? tray.colors.inksOnLight[cross ? 0 : 1] : Qt.tint(tray.colors.tile, Qt.alpha(usualInk, tray.run.length > 0 ? 0.45 : 1))
            drawn: content === " " ? 0 : 1
        }
    }
}
