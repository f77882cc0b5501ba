import QtQuick
import Cavoke

// Who plays one of the marks, for a phone, which has no panel beside the game.
Rectangle {
    id: card

    required property Colors colors
    required property int seat
    // It is this seat's turn, or its win.
    required property bool lit
    readonly property var player: cavoke.players.find(player => player.seat === seat)
    readonly property string side: seat === 0 ? qsTr("Crosses") : qsTr("Noughts")

    objectName: "player" + seat
    radius: Theme.radiusLarge
    color: lit ? Theme.raised : Qt.alpha(Theme.raised, 0.45)
    border.width: lit ? 3 : 1
    border.color: lit ? Theme.accent : Theme.border

    Avatar {
        id: avatar
        x: 14
        anchors.verticalCenter: parent.verticalCenter
        size: Math.round(card.height * 0.6)
        name: nameLabel.text
        bot: card.player?.bot ?? false
    }
    Column {
        anchors.left: avatar.right
        anchors.right: mark.left
        anchors.margins: Theme.space
        anchors.verticalCenter: parent.verticalCenter

        PlainLabel {
            id: nameLabel
            width: parent.width
            text: card.player?.name ?? card.side
            wrapMode: Text.Wrap
            maximumLineCount: 2
            horizontalAlignment: Text.AlignLeft
            font.pixelSize: text.length > 20 ? Theme.fontBody : Theme.fontHeading
            font.bold: true
        }
        PlainLabel {
            text: card.seat === cavoke.seat ? qsTr("You") : card.side
            color: Theme.mutedText
        }
    }
    Mark {
        id: mark
        x: card.width - width - 18
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(card.height * 0.42)
        cross: card.seat === 0
        ink: card.colors.inks[card.seat]
    }
}
