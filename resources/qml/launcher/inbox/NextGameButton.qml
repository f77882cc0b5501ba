import QtQuick
import Cavoke
import ".."

// Steps through the games that wait for the player.
ActionButton {
    objectName: "nextWaitingGame"
    visible: App.inbox.view.gamesWaiting > 0
    kind: ActionButton.Primary
    iconName: "last"
    text: qsTr("Next game (%1)").arg(App.inbox.view.gamesWaiting)
    onClicked: App.inbox.nextGame()
}
