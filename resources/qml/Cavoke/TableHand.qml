pragma ComponentBehavior: Bound
import QtQuick
import "parts" as Parts
import "parts/fan.js" as Fan

// A fan of cards. Give it a width: it takes further rows rather than hide the cards' corners.
// On a touch screen it takes them to give each card a strip for a finger.
Item {
    id: hand

    property list<string> cards
    property Component face
    property Component back
    property real cardWidth: 80
    // On a touch screen, the cards shrink or close up to stay within it.
    property real maximumHeight: Math.max(0.4 * Window.height, cardWidth * _rowHeight)
    // The widest step from one card to the next, in card widths.
    property real spread: 0.62
    // 0 lays the cards in a straight line.
    property real curve: 1
    property bool interactive: true
    property bool multiSelect: false
    // The cards that stand out while the rest are dimmed. Null treats all alike.
    property var playable: null
    // Indexes into `cards`. It follows the cards when they change.
    property list<int> selection
    readonly property list<string> selectedCards: cards.filter((_, index) => selection.includes(index))
    // The card under the mouse or the keyboard's cursor, or -1.
    property int currentIndex: -1
    // What a screen reader calls a card.
    property var describe: card => card

    property var _keys: []
    property var _origins: new Map()
    property bool _byKeyboard: false
    readonly property real _rowHeight: 1.46 + 0.14 * curve + (interactive ? 0.26 : 0)
    readonly property var _shape: Theme.touch ? Fan.forTouch(cards.length, width, maximumHeight, cardWidth, spread, _rowHeight, interactive) : Fan.forMouse(cards.length, width, Math.max(1, cardWidth), spread)
    // The card that a finger has raised, to see it before choosing it.
    readonly property int _raised: Theme.touch && interactive && !multiSelect ? currentIndex : -1

    // One card was chosen, without `multiSelect`.
    signal activated(int index)
    // Return was pressed, with `multiSelect`.
    signal accepted

    function itemAt(index: int): TableCard {
        return _items().find(item => item.place === index) ?? null;
    }
    // Where a card lay that has just left the hand, as the `from` of a flight.
    function originOf(card: string): var {
        return _origins.get(card) ?? hand;
    }

    function _items(): var {
        return Array.from({length: repeater.count}, (_, row) => repeater.itemAt(row));
    }
    function _indexAt(x: real, y: real): int {
        return _items().reduce((top, item) => {
            const at = item.mapFromItem(pointer, x, y);
            // The card that rose under the mouse keeps the ground it left, or it would flicker.
            const foot = item.height + (item.place === currentIndex ? item.lift * item.width : 0);
            return at.x >= 0 && at.x <= item.width && at.y >= 0 && at.y <= foot ? Math.max(top, item.place) : top;
        }, -1);
    }
    function _follow(): void {
        const [before, keys] = [_keys, Fan.keysOf(cards)];
        if (JSON.stringify(before) === JSON.stringify(keys))
            return;
        const origins = new Map();
        for (let row = held.count - 1; row >= 0; row--) {
            const item = repeater.itemAt(row) as TableCard;
            if (keys.includes(held.get(row).key))
                continue;
            if (item)
                origins.set(item.card, {item: hand, x: item.x + item.width / 2, y: item.y + item.height / 2, width: item.width, rotation: item.rotation});
            held.remove(row);
        }
        pointer.letGo();
        const cursor = keys.indexOf(before[currentIndex]);
        selection = Array.from(selection, index => keys.indexOf(before[index])).filter(index => index >= 0);
        currentIndex = !_byKeyboard ? -1 : cursor >= 0 ? cursor : Math.min(currentIndex, keys.length - 1);
        _origins = origins;
        _keys = keys;
        keys.filter(key => !before.includes(key)).forEach(key => held.append({key}));
    }
    function _findPlayable(): void {
        if (_byKeyboard && playable?.length > 0 && !playable.includes(cards[currentIndex]))
            currentIndex = cards.findIndex(card => playable.includes(card));
    }
    function _pick(first: int, last: int): void {
        if (!multiSelect)
            return activated(first);
        const range = Array.from({length: last - first + 1}, (_, step) => first + step);
        const others = Array.from(selection).filter(index => !range.includes(index));
        selection = range.every(index => selection.includes(index)) ? others : others.concat(range).sort((a, b) => a - b);
    }
    function _moveTo(index: int, extend: bool): void {
        const from = currentIndex;
        _byKeyboard = true;
        currentIndex = (index + cards.length) % cards.length;
        if (extend && multiSelect)
            selection = _keys.map((_, place) => place).filter(place => place === from || place === currentIndex || selection.includes(place));
        Accessible.announce(describe(cards[currentIndex]));
    }
    function _obey(key: int, shift: bool): bool {
        const confirms = key === Qt.Key_Return || key === Qt.Key_Enter;
        const firstPlayable = Math.max(0, cards.findIndex(card => playable?.includes(card)));
        if (key === Qt.Key_Left || key === Qt.Key_Right)
            _moveTo(currentIndex < 0 ? firstPlayable : currentIndex + (key === Qt.Key_Left ? -1 : 1), shift);
        else if (key === Qt.Key_Home || key === Qt.Key_End)
            _moveTo(key === Qt.Key_Home ? 0 : -1, false);
        else if (key === Qt.Key_Escape && selection.length > 0)
            selection = [];
        else if (confirms && multiSelect)
            accepted();
        else if (!confirms && key !== Qt.Key_Space)
            return false;
        else if (currentIndex < 0)
            _moveTo(firstPlayable, false);
        else
            _pick(currentIndex, currentIndex);
        return true;
    }

    implicitWidth: 1.2 * cardWidth + Math.max(spread * cardWidth, Theme.touch && interactive ? Fan.finger + 2 : 0) * Math.max(0, cards.length - 1)
    implicitHeight: _shape.cardWidth * (_rowHeight + _shape.rowStep * (_shape.rows - 1))
    activeFocusOnTab: interactive || activeFocus
    Accessible.role: Accessible.List
    onCardsChanged: _follow()
    onPlayableChanged: Qt.callLater(_findPlayable)
    Keys.onPressed: event => event.accepted = interactive && cards.length > 0 && _obey(event.key, event.modifiers & Qt.ShiftModifier)

    Repeater {
        id: repeater
        model: ListModel {
            id: held
        }

        Parts.HeldCard {
            required property string key
            readonly property int place: hand._keys.indexOf(key)
            readonly property var spot: Fan.place(place, hand._keys.length, hand._shape, hand.curve, hand._raised)
            readonly property bool current: hand.interactive && hand.currentIndex === place
            readonly property bool selected: hand.selection.includes(place)
            readonly property bool offered: hand.playable?.includes(card) ?? false

            objectName: hand.objectName + place
            card: key.slice(key.indexOf(" ") + 1)
            face: hand.face
            back: hand.back
            width: hand._shape.cardWidth
            home: Qt.point(hand.width / 2, hand.height - 0.76 * width)
            across: spot.x
            down: spot.y
            rotation: spot.rotation
            // A phone is sent every frame, and a hand of several rows is much of its screen.
            slides: !Theme.touch || hand._shape.rows === 1
            lift: place === hand._raised ? 0.3 : selected ? (Theme.touch ? 0.2 : 0.26) : (offered ? 0.16 : 0) + (current ? 0.08 : 0)
            pull: pointer.pressedIndex === place ? pointer.pull : Qt.point(0, 0)
            z: pull.y < 0 ? hand.cards.length : place
            dimmed: pointer.covers(place) || (!!hand.playable && !offered)
            highlighted: Theme.touch ? selected || place === hand._raised : current && (hand._byKeyboard ? hand.activeFocus : offered)
            Accessible.role: Accessible.ListItem
            Accessible.name: hand.describe(card)
            Accessible.selected: selected
            Accessible.onPressAction: hand._pick(place, place)
        }
    }

    Parts.HandPointer {
        id: pointer
        anchors.fill: parent
        visible: hand.interactive && hand.cards.length > 0
        indexAt: (x, y) => hand._indexAt(x, y)
        sweeps: hand.multiSelect
        throwDistance: hand.cardWidth * 0.6
        raised: hand._raised
        raisesFirst: Theme.touch && !hand.multiSelect && hand._shape.crowded
        cursorShape: hand.currentIndex >= 0 && !hand._byKeyboard ? Qt.PointingHandCursor : Qt.ArrowCursor
        onPointed: index => {
            if (index < 0 && hand._byKeyboard)
                return;
            hand._byKeyboard = false;
            hand.currentIndex = index;
        }
        onPressedIndexChanged: {
            if (pressedIndex >= 0)
                hand.forceActiveFocus();
        }
        onPicked: (first, last) => hand._pick(first, last)
    }
}
