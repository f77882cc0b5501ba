import QtQuick
import Cavoke
import ".."

PersonRow {
    id: row

    readonly property bool received: entry.state === "received"
    readonly property var words: ({
            "received": qsTr("Challenges you"),
            "sent": qsTr("Has not answered yet"),
            "waiting": App.friends.view.reach.view.on ? qsTr("Waits here until their launcher is open too") : qsTr("Waits here until you let friends reach you"),
            "refused": qsTr("Their launcher refused it: %1").arg(entry.problem)
        })

    objectName: "challengeRow"
    title: entry.name + " · " + entry.game
    detail: [words[entry.state], entry.pace, entry.settings].filter(Boolean).join(" · ")

    ActionButton {
        objectName: row.received ? "declineChallenge" : "withdrawChallenge"
        kind: row.received ? ActionButton.Secondary : ActionButton.Quiet
        text: row.received ? qsTr("Decline") : qsTr("Withdraw")
        Accessible.description: row.title
        onClicked: row.received ? App.friends.declineOn(row.entry.server, row.entry.challengeId) : App.friends.withdrawOn(row.entry.server, row.entry.challengeId)
    }
    ActionButton {
        objectName: "acceptChallenge"
        visible: row.received
        kind: ActionButton.Primary
        text: qsTr("Accept")
        Accessible.description: row.title
        onClicked: App.friends.acceptOn(row.entry.server, row.entry.challengeId)
    }
}
