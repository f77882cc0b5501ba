pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"
import "../friends"

Card {
    id: details

    required property var game

    objectName: "gameDetails"
    padding: Theme.space
    spacing: Theme.spaceSmall
    radius: Theme.radius
    color: Theme.background

    Paragraph {
        text: details.game.ending
        color: Theme.text
    }
    Repeater {
        model: details.game.players

        RowLayout {
            id: player

            required property var modelData

            objectName: "player"
            spacing: Theme.spaceSmall

            Caption {
                text: player.modelData.rank || ""
                Layout.fillWidth: false
                Layout.minimumWidth: 12
                Accessible.name: qsTr("Place %1").arg(text)
            }
            Avatar {
                name: player.modelData.name
                avatar: player.modelData.avatar
                bot: player.modelData.bot
                size: 30
            }
            TwoLines {
                title: player.modelData.name
                strong: player.modelData.mine
                detail: player.modelData.departure || (player.modelData.won ? qsTr("Winner") : "")
            }
            AddFriendButton {
                offered: player.modelData.person !== ""
                serverKey: details.game.serverKey
                userId: player.modelData.userId
                name: player.modelData.name
                iconOnly: details.width < 480
            }
            IconButton {
                objectName: "headToHead"
                visible: player.modelData.person !== ""
                iconName: "people"
                iconOnly: details.width < 480
                text: qsTr("Head-to-head")
                Accessible.description: player.modelData.name
                onClicked: App.history.open("", player.modelData.person)
            }
            PlainLabel {
                visible: text !== ""
                text: player.modelData.score
                font.bold: true
                horizontalAlignment: Text.AlignRight
                Layout.minimumWidth: 28
                Accessible.name: qsTr("Score: %1").arg(text)
            }
        }
    }
    RowLayout {
        Caption {
            text: details.game.place + " · " + Words.duration(details.game.seconds)
            wrapMode: Text.Wrap
        }
        ActionButton {
            objectName: "playThisAgain"
            kind: ActionButton.Primary
            iconName: "refresh"
            text: qsTr("Play again")
            onClicked: App.history.playAgain(details.game.sessionId)
        }
    }
}
