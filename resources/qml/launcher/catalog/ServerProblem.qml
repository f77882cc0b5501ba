import QtQuick
import Cavoke
import ".."
import "../controls"

Card {
    id: card

    readonly property var servers: App.servers.view

    Notice {
        objectName: "unreachable"
        iconName: "warning"
        title: qsTr("Cannot get the games from %1").arg(card.servers.name)
        text: card.servers.problem

        ActionButton {
            objectName: "retry"
            kind: ActionButton.Primary
            iconName: "refresh"
            text: qsTr("Try again")
            busy: card.servers.connecting
            onClicked: App.servers.retry()
        }
        ActionButton {
            visible: card.servers.current !== 0
            text: qsTr("Play on this computer")
            onClicked: App.servers.choose(0)
        }
    }
}
