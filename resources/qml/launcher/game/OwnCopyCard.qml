import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// For a game whose package is on this computer.
Card {
    id: card

    readonly property var game: App.game.view
    readonly property var copy: App.updating.view.copy
    readonly property bool onDisk: App.installing.view.onDisk.includes(game.gameId)

    visible: onDisk || (copy.canCheck === true && App.servers.view.current === 0)
    spacing: Theme.spaceTiny

    ActionButton {
        objectName: "checkForUpdate"
        visible: card.copy.canCheck === true && !card.copy.hasUpdate
        kind: ActionButton.Quiet
        iconName: "refresh"
        text: qsTr("Check for an update")
        Layout.fillWidth: true
        onClicked: App.updating.check()
    }
    ActionButton {
        objectName: "goBack"
        visible: card.copy.hasPrevious === true
        kind: ActionButton.Quiet
        iconName: card.copy.previousIsNewer ? "right" : "undo"
        text: {
            if (!card.copy.previous)
                return qsTr("Go back to the previous version…");
            return (card.copy.previousIsNewer ? qsTr("Switch to version %1…") : qsTr("Go back to version %1…")).arg(card.copy.previous);
        }
        Layout.fillWidth: true
        onClicked: App.updating.goBack()
    }
    ActionButton {
        objectName: "study"
        visible: card.onDisk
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
