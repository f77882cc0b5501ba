pragma ComponentBehavior: Bound
import QtQuick
import "parts" as Parts

// Cards in the air. Lay it over the whole table. Flights only decorate: show the new position at once.
Item {
    id: flights

    property Component face
    property Component back
    // For the ends of a flight that are not cards, hands, piles or seats.
    property real cardWidth: 60
    property int duration: 380
    readonly property bool busy: Array.from(children).some(child => child instanceof Parts.Flight)

    // {from, to, card, delay, landed}. A TableCard given as `to` is hidden until the card lands.
    function fly(order: var): void {
        const start = _spotOf(order.from);
        if (Theme.reducedMotion || !start || !order.to) {
            order.landed?.();
            return;
        }
        const made = flight.createObject(flights, {
            card: order.card ?? "",
            start: start,
            aim: () => _spotOf(order.to),
            target: order.to instanceof TableCard ? order.to : null,
            delay: order.delay ?? 0
        }) as Parts.Flight;
        if (order.landed)
            made.landed.connect(order.landed);
    }
    // Ends every flight now, without calling `landed`.
    function clear(): void {
        Array.from(children).forEach(child => (child as Parts.Flight)?.stop());
    }

    function _spotOf(place: var): var {
        const item = place?.item ?? place;
        // A destroyed item has no properties left, and `instanceof` throws on it.
        if (item?.width === undefined || !(item instanceof Item))
            return null;
        const isItem = item === place;
        const centre = isItem ? mapFromItem(item, item.width / 2, item.height / 2) : mapFromItem(item, place.x, place.y);
        const width = isItem && !(item instanceof TableCard) ? item.cardWidth : place.width;
        return {x: centre.x, y: centre.y, width: width ?? cardWidth, rotation: place.rotation ?? 0};
    }

    Component {
        id: flight

        Parts.Flight {
            face: flights.face
            back: flights.back
            duration: flights.duration
        }
    }
}
