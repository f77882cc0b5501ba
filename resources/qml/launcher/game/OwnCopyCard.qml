import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// For a game whose package is on this computer.
Card {
    id: card

    readonly property var game: App.game.view

    visible: App.installing.view.onDisk.includes(game.gameId)
    spacing: Theme.spaceTiny

    ActionButton {
        objectName: "study"
        kind: ActionButton.Quiet
        iconName: "eye"
        text: qsTr("Open in the studio")
        Layout.fillWidth: true
        onClicked: App.installing.study(card.game.gameId)
    }
    ActionButton {
        objectName: "removeGame"
        visible: App.installing.view.installed.includes(card.game.gameId)
        kind: ActionButton.Quiet
        iconName: "trash"
        text: qsTr("Remove this game…")
        Layout.fillWidth: true
        onClicked: App.installing.remove(card.game.gameId, card.game.name)
    }
}
