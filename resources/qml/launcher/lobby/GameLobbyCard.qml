import QtQuick
import Cavoke
import ".."
import "../controls"

// What goes on at the game whose page this is.
Card {
    readonly property string gameId: App.game.view.gameId

    objectName: "gameLobby"
    visible: App.lobby.view.ofGame.count > 0
    padding: 14
    spacing: Theme.spaceSmall
    onGameIdChanged: App.lobby.focusOn(gameId)

    LobbyHeading {}
    Repeater {
        model: App.lobby.view.ofGame

        LobbyRow {
            namesGame: false
        }
    }
}
