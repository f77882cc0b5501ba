import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Card {
    id: card

    readonly property var model: App.friends.view.search
    readonly property var search: model.view

    title: qsTr("Add a friend")
    Component.onDestruction: model?.find("")

    RowLayout {
        spacing: Theme.spaceSmall

        TextBox {
            id: typed
            objectName: "friendName"
            placeholderText: qsTr("Their whole name")
            maximumLength: App.account.view.longestName
            Layout.fillWidth: true
            onAccepted: card.model.find(text)
        }
        ActionButton {
            objectName: "findFriend"
            text: qsTr("Find")
            enabled: typed.text.trim() !== ""
            busy: card.search.busy
            onClicked: card.model.find(typed.text)
        }
    }
    Repeater {
        model: card.search.found

        PersonRow {
            id: row
            objectName: "foundUser"
            detail: [add.relation === "friend" ? qsTr("Your friend") : add.relation === "blocked" ? qsTr("Blocked") : add.relation === "sent" ? qsTr("Request sent") : "", entry.place].filter(Boolean).join(" · ")

            AddFriendButton {
                id: add
                kind: ActionButton.Primary
                offered: relation !== "sent"
                serverKey: row.entry.server
                userId: row.entry.userId
                name: row.entry.name
            }
        }
    }
    Remark {
        objectName: "searchProblem"
        text: card.search.problem
    }
    Caption {
        visible: card.search.found.count === 0 && !card.search.busy
        text: card.search.sought && !card.search.problem ? qsTr("Nobody on your servers is called %1.").arg(card.search.sought) : qsTr("It looks on all your servers. You can also add people in a room, at a game or in your history.")
        wrapMode: Text.Wrap
    }
}
