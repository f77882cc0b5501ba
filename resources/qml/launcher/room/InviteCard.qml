import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

FeltCard {
    id: card

    readonly property var room: App.room.view
    readonly property bool closed: room.onThisComputer && App.hosting.view.roomId !== room.roomId
    // A guest who was made the room's host cannot open this computer again.
    readonly property bool canHost: closed && (room.isHost || App.hosting.view.everHosted.includes(room.roomId))

    padding: 14
    spacing: Theme.spaceSmall

    RowLayout {
        spacing: 2

        Row {
            objectName: "inviteCode"
            spacing: Theme.spaceTiny
            Layout.fillWidth: true
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Invite code %1").arg(card.room.code)

            Repeater {
                model: card.room.code.slice(0, 8).split("")

                CodeTile {}
            }
        }
        IconButton {
            objectName: "copyCode"
            iconName: "copy"
            text: qsTr("Copy the code")
            ink: Theme.feltInk
            onClicked: App.room.copyCode()
        }
        IconButton {
            objectName: "copyLink"
            visible: !card.closed
            iconName: "link"
            iconOnly: card.width < 520
            text: qsTr("Copy invite link")
            ink: Theme.feltInk
            onClicked: App.room.copyLink()
        }
    }
    RowLayout {
        Caption {
            text: card.canHost ? qsTr("Nobody can join until you host this room.") : card.room.onThisComputer ? App.hosting.view.limit || qsTr("Friends on your network choose Join and type this code.") : qsTr("Friends choose Join and type this code, or paste the link.")
            color: Theme.mutedFeltInk
            wrapMode: Text.Wrap
        }
        ActionButton {
            objectName: "hostAgain"
            visible: card.canHost
            implicitHeight: 32
            iconName: "signal"
            text: qsTr("Host")
            onClicked: App.room.host()
        }
    }
}
