import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Rectangle {
    id: seat

    required property var entry
    readonly property var room: App.room.view
    readonly property bool waiting: room.phase === "waiting"

    objectName: "seat-" + entry.position
    height: 54
    radius: Theme.radius + 2
    color: entry.taken ? Theme.background : "transparent"
    border.color: entry.mine ? Theme.accentText : Theme.border

    RowLayout {
        anchors.fill: parent
        anchors.margins: 10
        spacing: Theme.spaceSmall

        Avatar {
            visible: seat.entry.taken
            name: seat.entry.name
            avatar: seat.entry.avatar
            bot: seat.entry.bot
        }
        Rectangle {
            visible: !seat.entry.taken
            implicitWidth: 32
            implicitHeight: 32
            radius: 16
            color: "transparent"
            border.color: Theme.outline

            VectorIcon {
                anchors.centerIn: parent
                name: "person"
                size: 16
                color: Theme.outline
            }
        }
        TwoLines {
            title: seat.entry.taken ? seat.entry.name : qsTr("Free seat")
            strong: seat.entry.taken
            detail: seat.entry.role + (seat.entry.level ? " · " + seat.entry.level : "")
        }
        ActionButton {
            objectName: "addBot"
            visible: seat.waiting && !seat.entry.taken && seat.room.canAddBots
            kind: ActionButton.Quiet
            implicitHeight: 32
            text: qsTr("Add bot")
            onClicked: seat.room.levels.length > 1 ? levels.open() : App.room.addBot(seat.entry.position, 0)

            ChoiceList {
                id: levels
                options: seat.room.levels
                onPicked: index => App.room.addBot(seat.entry.position, index)
            }
        }
        ActionButton {
            objectName: "sit"
            visible: seat.waiting && !seat.entry.taken
            implicitHeight: 32
            horizontalPadding: 10
            text: seat.room.seated ? qsTr("Move") : qsTr("Sit")
            Accessible.description: seat.entry.role
            onClicked: App.room.sit(seat.entry.position)
        }
        ActionButton {
            objectName: "standUp"
            visible: seat.waiting && seat.entry.mine
            kind: ActionButton.Quiet
            implicitHeight: 32
            text: qsTr("Stand up")
            onClicked: App.room.standUp()
        }
        IconButton {
            objectName: "removeBot"
            visible: seat.waiting && seat.entry.bot && seat.room.isHost
            iconName: "close"
            text: qsTr("Remove the bot")
            onClicked: App.room.removeBot(seat.entry.position)
        }
    }
}
