import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"
import "../friends"

RowLayout {
    id: member

    required property var entry
    readonly property string userId: entry.userId

    objectName: "member"
    spacing: 6
    // When someone leaves, the next member moves up under the open menu.
    onUserIdChanged: menu.close()

    Avatar {
        name: member.entry.name
        avatar: member.entry.avatar
        size: 30
        Layout.rightMargin: 2

        Rectangle {
            visible: App.room.view.live
            x: parent.width - 10
            y: parent.height - 10
            width: 12
            height: 12
            radius: 6
            color: member.entry.present ? Theme.success : Theme.outline
            border.width: 2
            border.color: Theme.surface
        }
    }
    TwoLines {
        title: member.entry.name
        strong: member.entry.mine
        detail: [member.entry.mine && qsTr("You"), member.entry.host && qsTr("Host"), !member.entry.present ? qsTr("Away") : member.entry.ready && qsTr("Ready"), member.entry.present && App.hosting.view.roomId === App.room.view.roomId && App.hosting.view.routes[member.userId]].filter(Boolean).join(" · ")
    }
    VectorIcon {
        visible: member.entry.ready
        name: "check"
        color: Theme.success
    }
    AddFriendButton {
        serverKey: App.room.view.serverKey
        userId: member.userId
        name: member.entry.name
        implicitHeight: 30
    }
    VectorIcon {
        visible: member.entry.host
        name: "crown"
        color: Theme.warning
        Layout.rightMargin: Theme.spaceSmall
    }
    IconButton {
        objectName: "memberMenu"
        visible: App.room.view.isHost && App.room.view.live && !member.entry.mine
        iconName: "more"
        text: qsTr("Manage this member")
        onClicked: {
            App.room.checkRemovable(member.userId);
            menu.open();
        }

        ChoiceList {
            id: menu
            options: App.room.view.removable === member.userId ? [qsTr("Make host"), qsTr("Remove from the room")] : [qsTr("Make host")]
            onPicked: index => index === 0 ? App.room.handOver(member.userId) : App.room.kick(member.userId, member.entry.name)
        }
    }
}
