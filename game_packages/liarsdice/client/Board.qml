pragma ComponentBehavior: Bound
import QtQuick

// Where everything lies on the table: the others around the tray, and one's own dice under it.
FocusScope {
    id: board

    required property Game game
    readonly property var players: game.view.players
    readonly property int home: Math.max(0, players.findIndex(player => player.seat === cavoke.seat))
    // How many of the others sit on each side, and how many along the top.
    readonly property int beside: players.length > 6 ? 2 : players.length > 3 ? 1 : 0
    readonly property int above: players.length - 1 - 2 * beside
    readonly property real seatScale: Math.min(1.3, width / 440, height / 560)
    readonly property size seatSize: Qt.size(100 * seatScale, 96 * seatScale)
    // The room that is left for the tray.
    readonly property rect middle: Qt.rect(beside ? seatSize.width + 14 : 20, seatSize.height + 14, width - 2 * (beside ? seatSize.width + 14 : 20), own.y - seatSize.height - 20)

    // The centre of the nth other player, clockwise from one's left.
    function placeOf(nth: int): point {
        if (nth >= beside && nth < beside + above)
            return Qt.point(width / 2 + (nth - beside - (above - 1) / 2) * Math.min(width / 3.2, 210), 6 + seatSize.height / 2);
        const isLeft = nth < beside;
        const row = isLeft ? beside - 1 - nth : nth - beside - above;
        const [x, step] = [4 + seatSize.width / 2, Math.min(middle.height / 2, 2 * seatSize.height)];
        return Qt.point(isLeft ? x : width - x, middle.y + middle.height / 2 + (row - (beside - 1) / 2) * step);
    }

    Tray {
        objectName: "tray"
        x: board.middle.x + (board.middle.width - width) / 2
        y: board.middle.y + (board.middle.height - height) / 2
        scale: Math.min(1.3, board.middle.width / 216, board.middle.height / 216)
        width: Math.min(board.middle.width / scale, 290)
        height: Math.min(board.middle.height / scale, 236)
        game: board.game
    }
    Repeater {
        id: others
        model: board.players.length - 1

        Player {
            required property int index

            x: board.placeOf(index).x - width / 2
            y: board.placeOf(index).y - 48
            scale: board.seatScale
            game: board.game
            player: board.players[(board.home + 1 + index) % board.players.length]
        }
    }
    Player {
        id: own
        x: (board.width - (isOwn && player.dice.length > 0 ? 400 : width)) / 2
        y: controls.y - (isOwn ? 76 : 96)
        game: board.game
        player: board.players[board.home]
        // One's dice that would count towards the bid being made.
        face: controls.mayRaise ? controls.face : 0
    }
    Controls {
        id: controls
        objectName: "controls"
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - height - 10
        focus: true
        game: board.game
    }
    Director {
        game: board.game
        onRolled: [own, ...Array.from({length: others.count}, (_, index) => others.itemAt(index))].forEach(player => player.roll())
    }
}
