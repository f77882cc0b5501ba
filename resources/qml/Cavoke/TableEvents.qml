import QtQuick

// Tells of each new event in a view once, and only when it follows on from what was last shown.
QtObject {
    id: watcher

    // The latest events, oldest first, numbered from 1 without gaps. Undefined until there is a view.
    property var events
    property string numberField: "number"
    // Whose view it is. A change of seat is a jump.
    property int seat: -1
    // More new events than this at once are a jump.
    property int limit: 8
    // Whether the first view's events are told, if they start from 1: a deal, say.
    property bool tellsOpening: false

    property int _seen: -1
    property int _seenBy: -1

    signal happened(var event)
    // The position changed with nothing to tell: stop whatever is still moving.
    signal jumped

    function _catchUp(): void {
        if (!events)
            return;
        const all = Array.from(events);
        const latest = all.length > 0 ? all[all.length - 1][numberField] : 0;
        const opening = _seen < 0;
        const seen = opening && tellsOpening ? 0 : _seen;
        const sameSeat = opening || seat === _seenBy;
        const fresh = all.filter(event => event[numberField] > seen);
        _seen = latest;
        _seenBy = seat;
        if (seen >= 0 && sameSeat && fresh.length === latest - seen && fresh.length <= limit)
            fresh.forEach(event => happened(event));
        else
            jumped();
    }

    // Later, so that hands, piles and seats already show the new view.
    onEventsChanged: Qt.callLater(_catchUp)
    onSeatChanged: Qt.callLater(_catchUp)
}
