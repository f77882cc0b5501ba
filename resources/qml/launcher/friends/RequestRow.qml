import QtQuick
import Cavoke
import ".."

PersonRow {
    id: row

    readonly property bool received: entry.relation === "received"

    objectName: "friendRequest"
    detail: [received ? qsTr("Wants to be your friend") : qsTr("Has not answered yet"), entry.place].join(" · ")

    ActionButton {
        objectName: "blockRequest"
        visible: row.received
        kind: ActionButton.Quiet
        text: qsTr("Block")
        Accessible.description: row.entry.name
        onClicked: App.friends.blockOn(row.entry.server, row.entry.userId)
    }
    ActionButton {
        objectName: "dropRequest"
        kind: row.received ? ActionButton.Secondary : ActionButton.Quiet
        text: row.received ? qsTr("Decline") : qsTr("Withdraw")
        Accessible.description: row.entry.name
        onClicked: App.friends.removeOn(row.entry.server, row.entry.userId)
    }
    ActionButton {
        objectName: "acceptFriend"
        visible: row.received
        kind: ActionButton.Primary
        text: qsTr("Accept")
        Accessible.description: row.entry.name
        onClicked: App.friends.addOn(row.entry.server, row.entry.userId, row.entry.name)
    }
}
