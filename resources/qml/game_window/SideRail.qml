pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// What is left of the panel when it is hidden: turn, clocks, and marks for new chat and an offer.
Column {
    id: rail

    required property var table
    readonly property var chat: table.chat
    property bool unread: false

    signal expanded

    topPadding: Theme.space
    spacing: Theme.space
    onChatChanged: unread = visible
    onVisibleChanged: unread = false

    PanelButton {
        objectName: "expandPanel"
        anchors.horizontalCenter: parent.horizontalCenter
        text: qsTr("Show the panel")
        iconName: "left"
        onClicked: rail.expanded()
    }
    PanelButton {
        objectName: "unreadChat"
        visible: rail.unread
        anchors.horizontalCenter: parent.horizontalCenter
        text: qsTr("New message")
        kind: ActionButton.Primary
        iconName: "chat"
        onClicked: rail.expanded()
    }
    PanelButton {
        objectName: "waitingOffer"
        visible: rail.table.panel.offer?.can_answer ?? false
        anchors.horizontalCenter: parent.horizontalCenter
        text: rail.table.panel.offer?.text ?? ""
        kind: ActionButton.Primary
        iconName: rail.table.panel.offer?.kind === "draw" ? "equal" : rail.table.panel.offer?.kind === "pause" ? "pause" : "undo"
        onClicked: rail.expanded()
    }
    PanelButton {
        objectName: "nextGameMark"
        visible: rail.table.panel.games_waiting > 0
        anchors.horizontalCenter: parent.horizontalCenter
        text: qsTr("Next game (%1)").arg(rail.table.panel.games_waiting)
        iconName: "last"
        onClicked: rail.table.goToNextGame()
    }
    PanelButton {
        objectName: "pausedMark"
        visible: rail.table.panel.mood === "paused"
        anchors.horizontalCenter: parent.horizontalCenter
        text: rail.table.panel.headline
        kind: ActionButton.Primary
        iconName: "pause"
        onClicked: rail.expanded()
    }

    Repeater {
        model: rail.visible ? rail.table.panel.seats.length : 0

        Column {
            id: seat

            required property int index
            readonly property var card: rail.table.panel.seats[index] ?? rail.table.panel.seats[0]

            width: rail.width
            spacing: 2

            SeatCounter {
                anchors.horizontalCenter: parent.horizontalCenter
                size: 40
                card: seat.card
            }
            Countdown {
                narrow: true
                anchors.horizontalCenter: parent.horizontalCenter
                card: seat.card
            }
        }
    }
}
