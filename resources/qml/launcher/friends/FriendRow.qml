import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

PersonRow {
    id: row

    readonly property string who: entry.server + " " + entry.userId
    readonly property bool hasUsual: entry.usualGame !== ""

    objectName: "friend"
    online: entry.online
    detail: [entry.playing ? qsTr("Playing %1").arg(entry.playing) : entry.online ? qsTr("Online") : qsTr("Offline"), entry.place].join(" · ")
    // Friends change places as they come and go, also under the open menu.
    onWhoChanged: menu.close()

    ActionButton {
        objectName: "watchFriend"
        visible: row.entry.sessionId !== ""
        kind: ActionButton.Quiet
        iconName: "eye"
        text: qsTr("Watch")
        Accessible.description: row.entry.name
        onClicked: App.friends.watchOn(row.entry.server, row.entry.sessionId)
    }
    ActionButton {
        objectName: "challengeAgain"
        visible: row.hasUsual
        iconName: "refresh"
        text: row.entry.usualGame
        Accessible.name: qsTr("Challenge to %1 again").arg(row.entry.usualGame)
        Accessible.description: row.entry.name + ", " + row.entry.usualPace
        Layout.maximumWidth: 170
        onClicked: App.friends.challengeAgain(row.entry.server, row.entry.userId)
    }
    ActionButton {
        objectName: "challenge"
        kind: row.entry.online ? ActionButton.Primary : ActionButton.Secondary
        text: qsTr("Challenge")
        Accessible.description: row.entry.name
        onClicked: App.friends.challengeOn(row.entry.server, row.entry.userId)
    }
    IconButton {
        objectName: "friendMenu"
        iconName: "more"
        text: qsTr("Remove or block")
        Accessible.description: row.entry.name
        onClicked: menu.open()

        ChoiceList {
            id: menu
            options: [qsTr("Remove from friends"), qsTr("Block")]
            onPicked: index => index === 0 ? App.friends.removeOn(row.entry.server, row.entry.userId) : App.friends.blockOn(row.entry.server, row.entry.userId)
        }
    }
}
