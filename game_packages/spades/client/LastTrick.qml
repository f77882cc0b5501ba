pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// The trick before this one, in the order played, with its winning card raised.
Item {
    id: corner

    required property Game game

    visible: game.view.last_trick.length > 0 && !game.lingering
    width: 88
    height: 76

    Repeater {
        model: 4

        TableCard {
            required property int index
            readonly property var play: corner.game.view.last_trick[index]

            x: 16 * index
            y: play?.seat === corner.game.view.last_winner ? -3 : 4
            width: 39
            card: play?.card ?? ""
            Accessible.role: Accessible.Graphic
            Accessible.name: card ? corner.game.cardName(card) : ""
        }
    }
    PlainLabel {
        anchors.bottom: parent.bottom
        width: parent.width
        text: qsTr("Last trick")
        color: Theme.feltInk
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: 12
    }
}
