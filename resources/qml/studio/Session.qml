import QtQuick

// What every part of the studio's window reads, and how it asks for a change.
QtObject {
    id: session

    // StudioWindow, SeatCopies, Console and two of SettingsForm, from Python.
    required property var model
    required property var copies
    required property var log
    required property var form
    required property var preferences

    readonly property var view: model.view
    // "grid", "one" or "follow"
    property string layout: "grid"
    // Which of `view.phoneSizes` the seats have, or -1 for a window's.
    property int phone: -1
    readonly property var phoneSize: phone < 0 ? null : Qt.size(view.phoneSizes[phone][0], view.phoneSizes[phone][1])
    // The place of the seat that is enlarged, that is heard, and that reloads first.
    property int watched: 0
    readonly property int tileCount: view.tileCount
    readonly property int firstToMove: Array.from(view.seats).findIndex(tile => tile.toMove && !tile.bot)
    readonly property int anyToMove: Array.from(view.seats).findIndex(tile => tile.toMove)
    readonly property int followed: layout !== "follow" ? -1 : firstToMove >= 0 ? firstToMove : anyToMove

    // `type` and `values` are those of a wish in launcher/protocol/studio.py.
    function ask(type: string, values: var): void {
        model.send(JSON.stringify(Object.assign({
            type
        }, values)));
    }
    function seek(step: int): void {
        ask("Seek", {
            step
        });
    }

    onFollowedChanged: {
        if (followed >= 0)
            watched = followed;
    }
    onTileCountChanged: watched = Math.max(0, firstToMove)
    Component.onCompleted: tileCountChanged()
    onPhoneChanged: copies.setTouch(phone >= 0)
    onWatchedChanged: copies.watch(watched)
}
