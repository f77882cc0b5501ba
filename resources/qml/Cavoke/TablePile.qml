pragma ComponentBehavior: Bound
import QtQuick

// A stack. With `cards` (the top one last) it lies face up and untidy; without, face down and neat.
Item {
    id: pile

    property list<string> cards
    property int count: cards.length
    property Component face
    property Component back
    property real cardWidth: 80
    property bool highlighted: false
    property bool interactive: false
    readonly property TableCard topCard: topLayer

    readonly property bool _faceUp: cards.length > 0
    readonly property int _depth: _faceUp ? Math.min(5, cards.length) : Math.min(count, 5, 2 + Math.floor(count / 20))

    signal clicked

    width: cardWidth
    height: cardWidth * 1.4
    Accessible.role: interactive ? Accessible.Button : Accessible.Graphic
    Accessible.onPressAction: clicked()

    component Layer: TableCard {
        // 0 is the top card.
        required property int under
        required property list<string> stack
        required property int total
        required property int depth
        // By its place from the bottom, so that a card lies still when another covers it.
        readonly property real chance: stack.length > 0 ? Math.sin((total - under) * 2.4) : 0

        card: stack[stack.length - 1 - under] ?? ""
        x: width * (stack.length > 0 ? 0.05 * Math.cos((total - under) * 1.7) : -0.012 * (depth - 1 - under))
        y: stack.length > 0 ? 0 : -0.022 * width * (depth - 1 - under)
        rotation: 13 * chance
    }

    Rectangle {
        visible: pile.count <= 1
        anchors.fill: parent
        radius: width * 0.09
        color: "#22000000"
        border.width: 2
        border.color: pile.highlighted ? Theme.accent : "#33ffffff"
    }
    Repeater {
        model: Math.max(0, pile._depth - 1)

        Layer {
            required property int index

            under: pile._depth - 1 - index
            stack: pile.cards
            total: pile.count
            depth: pile._depth
            width: pile.cardWidth
            face: pile.face
            back: pile.back
        }
    }
    Layer {
        id: topLayer
        visible: pile.count > 0
        under: 0
        stack: pile.cards
        total: pile.count
        depth: pile._depth
        width: pile.cardWidth
        face: pile.face
        back: pile.back
        highlighted: pile.highlighted
        scale: mouse.containsMouse && !mouse.pressed ? 1.04 : 1

        Behavior on scale {
            NumberAnimation {
                duration: Theme.quick
            }
        }
    }
    MouseArea {
        id: mouse
        anchors.fill: parent
        visible: pile.interactive
        hoverEnabled: !Theme.touch
        cursorShape: Qt.PointingHandCursor
        onClicked: pile.clicked()
    }
}
