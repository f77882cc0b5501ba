import QtQuick
import Cavoke

// A seat's avatar, ringed while it is to move and faded while its player is away. At the end it has its rank.
Rectangle {
    id: counter

    required property var card

    implicitWidth: 40
    implicitHeight: 40
    radius: face.radius + 4
    color: "transparent"
    border.width: card.to_move ? 2 : 0
    border.color: Theme.dark ? Theme.accent : Qt.darker(Theme.accent, 1.25)

    Avatar {
        id: face
        anchors.centerIn: parent
        name: counter.card.name
        bot: counter.card.bot
        avatar: counter.card.avatar
        opacity: counter.card.absent ? 0.4 : 1
    }
    Rectangle {
        visible: counter.card.rank !== null
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: -3
        width: Math.max(height, rank.implicitWidth + 6)
        height: 18
        radius: 9
        color: counter.card.rank === 1 ? Theme.accent : Theme.raised
        border.color: counter.card.rank === 1 ? Theme.surface : Theme.outline

        PlainLabel {
            id: rank
            objectName: "seatRank" + counter.card.seat
            anchors.centerIn: parent
            text: counter.card.rank ?? ""
            color: counter.card.rank === 1 ? Theme.accentInk : Theme.text
            font.pixelSize: 11
            font.bold: true
            Accessible.name: qsTr("Place %1").arg(text)
        }
    }
}
