import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

FeltCard {
    id: card

    readonly property var room: App.room.view
    readonly property bool closed: room.onThisComputer && App.hosting.view.roomId !== room.roomId
    readonly property bool hostedHere: room.onThisComputer && !closed
    // A guest who was made the room's host cannot open this computer again.
    readonly property bool canHost: closed && (room.isHost || App.hosting.view.everHosted.includes(room.roomId))

    visible: room.canInvite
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
        spacing: 2

        Caption {
            objectName: "inviteHelp"
            text: {
                if (card.canHost)
                    return qsTr("Nobody can join until you host this room.");
                if (card.room.locked)
                    return qsTr("The room is locked, so nobody else can join.");
                if (card.room.onThisComputer)
                    return App.hosting.view.limit || qsTr("Friends on your network choose Join and type this code.");
                if (card.room.onAFriendsComputer)
                    return qsTr("Friends on the host's network choose Join and type this code.");
                return qsTr("Friends choose Join and type this code, or paste the link.");
            }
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
        IconButton {
            objectName: "renewCode"
            visible: card.room.canLock && !card.closed
            iconName: "refresh"
            text: qsTr("Make a new code")
            ink: Theme.feltInk
            onClicked: App.room.renewCode()
        }
        IconButton {
            objectName: "lockRoom"
            visible: card.room.canLock && !card.closed
            iconName: "lock"
            iconOnly: !card.room.locked
            text: card.room.locked ? qsTr("Unlock") : qsTr("Lock the room")
            ink: card.room.locked ? Theme.accent : Theme.feltInk
            onClicked: App.room.setLocked(!card.room.locked)
        }
    }
    Remark {
        objectName: "hostingWarning"
        text: card.hostedHere ? App.hosting.view.warning : ""
        tone: Theme.accent
    }
    PhoneInvite {
        visible: card.hostedHere
    }
    InternetInvite {
        visible: card.hostedHere
    }
}
