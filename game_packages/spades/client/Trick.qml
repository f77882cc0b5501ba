pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// The cards on the table around 0, 0, each on its player's side.
Item {
    id: trick

    required property Game game
    required property real cardWidth
    // The cards' centres, by side.
    required property var spots

    function cardOf(seat: int): TableCard {
        return cards.itemAt(seat) as TableCard;
    }

    Repeater {
        id: cards
        model: 4

        TableCard {
            required property int index
            readonly property int side: (index - trick.game.home + 4) % 4
            readonly property int order: trick.game.onTable.findIndex(play => play.seat === index)

            objectName: trick.objectName + index
            visible: order >= 0
            x: trick.spots[side].x - width / 2
            y: trick.spots[side].y - height / 2
            z: highlighted ? 4 : order
            width: trick.cardWidth
            rotation: [2, -5, -2, 5][side]
            scale: highlighted ? 1.06 : 1
            card: trick.game.onTable[order]?.card ?? ""
            highlighted: trick.game.lingering && trick.game.view.last_winner === index
            Accessible.role: Accessible.Graphic
            Accessible.name: card ? `${trick.game.playerAt(index).name}: ${trick.game.cardName(card)}` : ""
        }
    }
}
