import QtQuick
import Cavoke
import ".."
import "../controls"

// Asks a user to be a friend, or agrees. It shows only where that makes sense.
IconButton {
    id: button

    required property string serverKey
    required property string userId
    required property string name
    property bool offered: true
    readonly property string relation: App.friends.view.revision >= 0 ? App.friends.relationOn(serverKey, userId) : ""

    objectName: "addFriend"
    visible: offered && ["none", "sent", "received"].includes(relation)
    enabled: relation !== "sent"
    kind: relation === "received" ? ActionButton.Primary : iconOnly ? ActionButton.Quiet : ActionButton.Secondary
    iconName: relation === "sent" ? "clock" : "addPerson"
    text: relation === "sent" ? qsTr("Request sent") : relation === "received" ? qsTr("Accept as a friend") : qsTr("Add as a friend")
    Accessible.description: name
    onClicked: App.friends.addOn(serverKey, userId, name)
}
