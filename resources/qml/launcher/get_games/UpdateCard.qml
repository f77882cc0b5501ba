import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// On the page of an installed game that has an update.
Card {
    id: card

    readonly property var copy: App.updating.view.copy

    objectName: "updateCard"
    visible: copy.hasUpdate === true && App.servers.view.current === 0
    padding: Theme.space

    RowLayout {
        Paragraph {
            text: card.copy.newVersion ? qsTr("Version %1 is out.").arg(card.copy.newVersion) : qsTr("An update is out.")
            color: Theme.text
            font.bold: true
        }
        ActionButton {
            objectName: "update"
            iconName: "save"
            text: qsTr("Update")
            onClicked: App.updating.update(App.game.view.gameId)
        }
    }
}
