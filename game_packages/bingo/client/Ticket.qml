pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "round.js" as Round

// A card of three rows of three, marked with the mouse or the keyboard.
Slab {
    id: ticket

    property string title
    property string note
    property var numbers: []
    property string marks
    property var missed: []
    property bool offered
    property bool animated
    // -1 until a key is used.
    property int cursor: -1

    signal chosen(int place)

    function shake(place: int): void {
        (cells.itemAt(place) as Cell).shake();
    }

    function moveCursor(across: int, down: int): void {
        const within = value => Math.max(0, Math.min(2, value));
        cursor = cursor < 0 ? 4 : 3 * within(Math.floor(cursor / 3) + down) + within(cursor % 3 + across);
    }

    function chooseAtCursor(): void {
        if (cursor < 0)
            cursor = 4;
        else
            chosen(cursor);
    }

    radius: Look.px(18)
    depth: Look.px(5)
    color: Look.ticket
    edge: Look.ticketEdge
    Keys.enabled: offered
    Keys.onLeftPressed: moveCursor(-1, 0)
    Keys.onRightPressed: moveCursor(1, 0)
    Keys.onUpPressed: moveCursor(0, -1)
    Keys.onDownPressed: moveCursor(0, 1)
    Keys.onSpacePressed: chooseAtCursor()
    Keys.onReturnPressed: chooseAtCursor()
    Keys.onEnterPressed: chooseAtCursor()

    PlainLabel {
        objectName: "ticketTitle"
        x: Look.px(16)
        anchors.verticalCenter: badge.verticalCenter
        width: badge.x - x - Look.px(8)
        text: ticket.title
        color: "white"
        font.pixelSize: Look.px(17)
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Look.px(11)
        font.bold: true
    }
    Rectangle {
        id: badge
        visible: ticket.note !== ""
        x: ticket.width - width - Look.px(12)
        y: Look.px(11)
        width: noteLabel.width + Look.px(20)
        height: Look.px(24)
        radius: Look.px(12)
        color: Look.ticketEdge

        PlainLabel {
            id: noteLabel
            objectName: "ticketNote"
            anchors.centerIn: parent
            text: ticket.note
            color: "white"
            font.pixelSize: Look.px(13)
            font.bold: true
        }
    }
    Grid {
        x: Look.px(11)
        y: Look.px(45)
        columns: 3
        spacing: Look.px(6)

        Repeater {
            id: cells
            model: 9

            Cell {
                id: cell

                required property int index

                objectName: "cell" + index
                width: (ticket.width - Look.px(34)) / 3
                height: (ticket.height - Look.px(68)) / 3
                number: ticket.numbers[index] ?? 0
                tint: number > 0 ? Round.colorOf(number) : Round.colors[index]
                marked: ticket.marks[index] === "1"
                missed: !marked && ticket.missed.includes(number)
                offered: ticket.offered
                animated: ticket.animated
                onChosen: {
                    ticket.cursor = ticket.cursor < 0 ? -1 : index;
                    ticket.chosen(index);
                }

                FocusRing {
                    visible: ticket.offered && ticket.activeFocus && ticket.cursor === cell.index
                    radius: Look.px(13)
                    border.width: Look.px(4)
                    border.color: Look.paperInk
                }
            }
        }
    }
}
