import QtQuick
import Cavoke

// A seat's avatar, ringed while it is to move and faded while its player is away.
Rectangle {
    id: counter

    required property var card

    implicitWidth: 40
    implicitHeight: 40
    radius: avatar.radius + 4
    color: "transparent"
    border.width: card.to_move ? 2 : 0
    border.color: Theme.dark ? Theme.accent : Qt.darker(Theme.accent, 1.25)

    Avatar {
        id: avatar
        anchors.centerIn: parent
        name: counter.card.name
        bot: counter.card.bot
        opacity: counter.card.absent ? 0.4 : 1
    }
}
