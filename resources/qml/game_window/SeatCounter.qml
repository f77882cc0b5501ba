import QtQuick
import Cavoke

// A seat's avatar, ringed while it is to move and faded while its player is away. At the end it has its rank.
Rectangle {
    id: counter

    required property var card
    property real size: 32

    implicitWidth: size
    implicitHeight: size
    radius: face.radius + 3
    color: "transparent"
    border.width: card.to_move ? 2 : 0
    border.color: Theme.dark ? Theme.accent : Qt.darker(Theme.accent, 1.25)

    Avatar {
        id: face
        anchors.centerIn: parent
        size: counter.size - 6
        name: counter.card.name
        bot: counter.card.bot
        avatar: counter.card.avatar
        opacity: counter.card.absent ? 0.4 : 1
    }
    Rectangle {
        visible: counter.card.rank !== null
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: -4
        anchors.bottomMargin: -1
        width: Math.max(height, rank.implicitWidth + 6)
        height: 16
        radius: 8
        color: counter.card.rank === 1 ? Theme.accent : Theme.raised
        border.color: counter.card.rank === 1 ? Theme.surface : Theme.outline

        PlainLabel {
            id: rank
            objectName: "seatRank" + counter.card.seat
            anchors.centerIn: parent
            text: counter.card.rank ?? ""
            color: counter.card.rank === 1 ? Theme.accentInk : Theme.text
            font.pixelSize: 10
            font.bold: true
            Accessible.name: qsTr("Place %1").arg(text)
        }
    }
}
