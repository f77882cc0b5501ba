pragma ComponentBehavior: Bound
import QtQuick
import "parts/ring.js" as Ring

// Everyone at the table: one's own seat at the foot, and the others around it in seat order.
Item {
    id: ring

    // As `cavoke.players`, `cavoke.seat` and `cavoke.turn`. A spectator sits behind the first seat.
    property var players: []
    property int ownSeat: -1
    property var turn: []
    // By seat number: how many cards, and a word or two under the name.
    property var counts: ({})
    property var notes: ({})
    property Component back
    property bool clockwise: true
    property real seatWidth: 92
    // Where along the foot one's own seat is, from 0 to 1.
    property real ownPosition: 0.5
    // Seats go down the two sides, for a phone that is held sideways. They are compact if they must be.
    property bool sides: Theme.touch && width > 1.5 * height && (_room.height < 2 || Ring.collide([..._around, {x: ownPosition, y: 1}], _room.width, _room.height))
    // The room that the seats leave for what is on the table.
    readonly property rect middle: {
        if (sides)
            return Qt.rect(_seatWidth, 0, width - 2 * _seatWidth, height);
        const free = Ring.middle(_around, _room.width, _room.height);
        return Qt.rect(free.x * seatWidth, free.y * _seatHeight, free.width * seatWidth, free.height * _seatHeight);
    }

    readonly property var _seated: Array.from(players ?? []).sort((a, b) => a.seat - b.seat)
    readonly property int _own: Math.max(0, _seated.findIndex(player => player.seat === ownSeat))
    readonly property real _seatHeight: Ring.seatHeight(seatWidth, Theme.touch)
    readonly property bool _compact: sides && Math.ceil(_seated.length / 2) * _seatHeight > height
    readonly property real _seatWidth: _compact ? Ring.compactWidth : seatWidth
    // In seats.
    readonly property size _room: Qt.size(width / seatWidth - 1, height / _seatHeight - 1)
    readonly property var _around: (Theme.touch && _room.width < 4.5 ? Ring.packed : Ring.places)(Math.max(0, _seated.length - 1), _room.width, _room.height)
    // One's own first.
    readonly property var _places: sides ? Ring.sides(_seated.length) : [{x: ownPosition, y: 1}, ..._around]
    property var _items: []

    // Null for an empty seat.
    function itemOf(seat: int): TableSeat {
        return _items[_seated.findIndex(player => player.seat === seat)] ?? null;
    }

    Repeater {
        model: ring._seated.length
        onItemAdded: (index, item) => ring._items = Object.assign([], ring._items, {[index]: item})

        TableSeat {
            required property int index
            readonly property var player: ring._seated[index] ?? {}
            readonly property int after: ((index - ring._own) * (ring.clockwise ? 1 : -1) + ring._seated.length) % ring._seated.length
            readonly property var place: ring._places[after] ?? {x: 0, y: 1}

            objectName: ring.objectName + player.seat
            x: Math.round(place.x * (ring.width - width))
            y: Math.round(place.y * (ring.height - height))
            width: ring._seatWidth
            compact: ring._compact
            name: player.name ?? ""
            bot: player.bot ?? false
            active: ring.turn?.includes(player.seat) ?? false
            count: ring.counts?.[player.seat] ?? -1
            note: ring.notes?.[player.seat] ?? ""
            back: ring.back
        }
    }
}
