import QtQuick
import Cavoke
import "art.js" as Art
import "cards.js" as Cards

// The two piles, inside a ring that shows the colour to follow and the way that play goes.
Item {
    id: middle

    required property Game game
    required property real unit
    required property Component face
    required property Component back
    readonly property alias stock: stock
    readonly property alias discards: discards

    readonly property var view: game.view
    readonly property var paint: Cards.colors[view.color || "W"]
    // Tapers from its tail, up the left of the ring.
    readonly property string arrow: "M-100 64Q-158 8 -110 -56L-117 -63L-91 -69L-96 -43L-103 -50Q-148 8 -100 64z"

    width: 256 * unit
    height: 164 * unit

    TableArt {
        objectName: "direction"
        x: middle.width / 2
        y: middle.height / 2
        Accessible.role: Accessible.Graphic
        Accessible.name: middle.view.direction > 0 ? qsTr("Play goes clockwise") : qsTr("Play goes anticlockwise")
        layers: {
            const ink = middle.view.color ? middle.paint.light : Theme.mutedFeltInk;
            return [
                {path: "M-116 0a116 84 0 1 0 232 0a116 84 0 1 0 -232 0", fill: "#22000000"},
                {path: middle.arrow, fill: ink, stroke: ink, width: 1.5},
                {path: middle.arrow, fill: ink, stroke: ink, width: 1.5, rotation: 180}
            ];
        }
        transform: Scale {
            property real way: middle.view.direction

            xScale: way * middle.unit
            yScale: middle.unit

            Behavior on way {
                NumberAnimation {
                    duration: 2 * Theme.slow
                    easing.type: Easing.InOutCubic
                }
            }
        }
    }
    TablePile {
        id: stock
        objectName: "stock"
        x: middle.width / 2 - width - 10 * middle.unit
        y: (middle.height - height) / 2 - 8 * middle.unit
        cardWidth: 68 * middle.unit
        count: middle.view.stock_count
        back: middle.back
        interactive: middle.game.mayDraw
        highlighted: interactive && middle.view.playable.length === 0
        Accessible.name: qsTr("Draw pile: %1").arg(count)
        onClicked: middle.game.draw()
    }
    TablePile {
        id: discards
        objectName: "discards"
        x: middle.width / 2 + 12 * middle.unit
        y: stock.y - 2 * middle.unit
        cardWidth: stock.cardWidth
        count: middle.view.discard_count
        cards: middle.view.discards.map((card, place, all) => Cards.asLaid(card, place === all.length - 1 ? middle.view.color : ""))
        face: middle.face
        Accessible.name: cards.length > 0 ? qsTr("On top: %1").arg(Cards.name(cards[cards.length - 1])) : ""
    }

    Tag {
        anchors.horizontalCenter: stock.horizontalCenter
        y: stock.y + stock.height + 7 * middle.unit
        unit: middle.unit
        text: middle.view.stock_count
        color: "#55000000"
    }
    Tag {
        objectName: "color"
        visible: middle.view.color !== ""
        anchors.horizontalCenter: discards.horizontalCenter
        y: stock.y + stock.height + 7 * middle.unit
        unit: middle.unit
        text: visible ? Cards.colorTitle(middle.view.color) : ""
        sign: visible ? [Art.sign(middle.view.color, middle.paint.light, 0, 0, 0.6 * unit)] : []
        color: middle.paint.deep
    }
    Tag {
        objectName: "owed"
        visible: middle.view.owed > 0
        x: discards.x + discards.width - width / 2
        y: discards.y - height / 3
        unit: 1.5 * middle.unit
        text: "+" + middle.view.owed
        color: "#c42b25"
        border.color: "white"
        border.width: 2
    }
}
