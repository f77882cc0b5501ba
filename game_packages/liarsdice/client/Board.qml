pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "places.js" as Places

// Where everything lies on the table: the others around the tray, and one's own dice under it.
FocusScope {
    id: board

    required property Game game
    readonly property var players: game.view.players
    readonly property int home: Math.max(0, players.findIndex(player => player.seat === cavoke.seat))
    readonly property bool sideways: Theme.touch && width > height
    readonly property int ownHeight: Theme.touch ? (own.isOwn && !own.isOut ? 92 : 116) : own.isOwn ? 76 : 96
    readonly property var places: (sideways ? Places.sideways : Theme.touch ? Places.upright : Places.inWindow)(width, height, players.length - 1, Qt.size(controls.width, controls.height), ownHeight)
    readonly property rect middle: places.middle

    Tray {
        objectName: "tray"
        x: board.middle.x + (board.middle.width - width) / 2
        y: board.middle.y + (board.middle.height - height) / 2
        scale: Theme.touch ? 1 : Math.min(1.3, board.middle.width / 216, board.middle.height / 216)
        width: Math.min(board.middle.width / scale, Theme.touch ? 330 : 290)
        height: Math.min(board.middle.height / scale, 236)
        game: board.game
    }
    Repeater {
        id: others
        model: board.players.length - 1

        Player {
            required property int index
            readonly property point centre: board.places.seats[index] ?? Qt.point(0, 0)

            x: Math.round(centre.x - width / 2)
            y: Math.round(centre.y - 48)
            scale: board.places.seatScale
            game: board.game
            player: board.players[(board.home + 1 + index) % board.players.length]
        }
    }
    Player {
        id: own
        x: controls.x + (controls.width - (isOwn && !isOut ? span : width)) / 2
        y: controls.y - board.ownHeight
        span: Theme.touch ? controls.width : 400
        game: board.game
        player: board.players[board.home]
        // One's dice that would count towards the bid being made.
        face: controls.mayRaise ? controls.face : 0
    }
    Controls {
        id: controls
        objectName: "controls"
        x: Math.round(board.places.corner.x)
        y: Math.round(board.places.corner.y)
        width: board.sideways ? Math.min(360, Math.max(310, board.width - 100 * Math.min(5, board.players.length) - 24)) : Theme.touch ? Math.min(board.width - 24, 416) : 416
        focus: true
        game: board.game
    }
    Director {
        game: board.game
        onRolled: [own, ...Array.from({length: others.count}, (_, index) => others.itemAt(index))].forEach(player => player.roll())
    }
}
