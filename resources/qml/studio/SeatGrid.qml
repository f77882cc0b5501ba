pragma ComponentBehavior: Bound
import QtQuick
import "arrange.js" as Arrange

// Every seat's tile, and which of them has the keyboard.
Item {
    id: grid

    required property Session session
    readonly property int count: session.view.tileCount
    readonly property int enlarged: session.layout === "grid" ? -1 : Math.min(session.watched, count - 1)
    readonly property var boxes: Arrange.boxes(count, enlarged, width, height, session.phoneSize)
    // What a header needs for one row. It depends on the whole table, so that all headers match.
    readonly property int headerWidth: 190 + (Object.keys(session.view.clocks).length > 0 ? 70 : 0) + (Array.from(session.view.seats).some(tile => tile.team || tile.role) ? 100 : 0)
    // Games in a long strip keep this size too, since laying out twenty anew takes a second.
    readonly property size usualStage: Arrange.stage(Arrange.boxes(Math.max(1, count), -1, width, height)[0], headerWidth)
    property real tabbedAt: 0
    // The place that was given the keyboard, or -1, and the item that rightly has it.
    property int invited: -1
    property Item holder: null

    function invite(place: int): void {
        invited = place;
        session.watched = place;
        const tile = tiles.itemAt(place) as SeatTile;
        tile?.takeKeyboard();
    }
    function focusNext(): void {
        invite(invited < 0 ? Math.min(session.watched, count - 1) : (invited + 1) % count);
    }
    // Each copy of a game takes the keyboard as if it were alone, so one that was not asked gives it back.
    function keepKeyboard(): void {
        let place = count - 1;
        while (place >= 0 && !(tiles.itemAt(place) as SeatTile).hasKeyboard)
            place--;
        if (place < 0 || place === invited || Date.now() - tabbedAt < 300) {
            invited = place;
            holder = Window.activeFocusItem;
        } else if (invited >= 0) {
            invite(invited);
        } else {
            (holder ?? grid).forceActiveFocus();
            if ((tiles.itemAt(place) as SeatTile).hasKeyboard)
                grid.forceActiveFocus();
        }
    }

    Window.onActiveFocusItemChanged: Qt.callLater(keepKeyboard)
    onEnlargedChanged: {
        if (enlarged >= 0 && invited >= 0)
            Qt.callLater(() => grid.invite(Math.max(0, grid.enlarged)));
    }

    Repeater {
        id: tiles
        model: grid.session.view.tiles

        SeatTile {
            id: tile

            required property int index
            readonly property rect box: grid.boxes[index] ?? Qt.rect(0, 0, 400, 400)

            objectName: visible ? "tile" + entry.seat : ""
            visible: index < grid.count
            x: box.x
            y: box.y
            width: box.width
            height: box.height
            session: grid.session
            gameSeat: grid.session.copies.copyAt(index)
            stage: grid.session.phoneSize ?? (grid.count <= 6 || enlarged ? Arrange.stage(box, grid.headerWidth) : grid.usualStage)
            waiting: grid.session.copies.waiting.includes(index)
            enlarged: index === grid.enlarged
            thumbnail: grid.enlarged >= 0 && !enlarged
            stacked: !thumbnail && box.width < grid.headerWidth
            onChosen: grid.invite(index)
            onResizeAsked: {
                const layout = enlarged ? "grid" : grid.session.layout === "grid" ? "one" : grid.session.layout;
                grid.invite(index);
                grid.session.layout = layout;
            }
        }
    }
}
