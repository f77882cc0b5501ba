import QtQuick
import Cavoke
import ".."
import "../controls"

ListedGame {
    id: card

    objectName: "game-" + entry.id
    onClicked: App.game.open(entry.id)

    // Over the cover.
    Loader {
        id: marks
        parent: card
        x: 16
        y: 16
        z: 1
        source: App.ready && App.lobby.view.counts[card.entry.id] ? "../lobby/LobbyMarks.qml" : ""

        Binding {
            target: marks.item
            property: "gameId"
            value: card.entry.id
        }
    }
    ActionButton {
        objectName: "play-" + card.entry.id
        visible: card.entry.playsAtOnce
        kind: ActionButton.Primary
        implicitHeight: 32
        horizontalPadding: Theme.space
        text: qsTr("Play")
        busy: App.game.view.starting !== "" && App.game.view.gameId === card.entry.id
        iconOnly: busy
        Accessible.name: qsTr("Play %1 now").arg(card.text)
        onClicked: App.game.playNow(card.entry.id)
    }
}
