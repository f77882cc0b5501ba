pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import "parts" as Parts
import "parts/paths.js" as Paths

// One card. Faces and backs are drawn on 100 by 140, and scaled to the card's width.
Item {
    id: root

    // Any text that `face` understands. "" shows the back.
    property string card
    // Its root declares `required property string card`. Null is the standard deck.
    property Component face
    property Component back
    property bool dimmed: false
    property bool highlighted: false

    // The number of flights on their way here. The card shows once they have landed.
    property int _awaited: 0

    width: 80
    height: width * 1.4

    component Paper: ShapePath {
        property alias path: outline.path

        strokeWidth: -1

        PathSvg {
            id: outline
        }
    }

    Component {
        id: standardFace

        TableStandardFace {}
    }
    Component {
        id: standardBack

        Parts.StandardBack {}
    }

    Item {
        visible: root._awaited === 0
        width: 100
        height: 140
        scale: root.width / 100
        transformOrigin: Item.TopLeft

        // One shape, and below only what is in use, since a table has dozens of cards to make.
        Shape {
            x: 50
            y: 70
            preferredRendererType: Shape.CurveRenderer

            Paper {
                path: Paths.farShadow
                fillColor: "#16000000"
            }
            Paper {
                path: Paths.nearShadow
                fillColor: "#26000000"
            }
            Paper {
                path: Paths.card
                fillColor: "#fffdf8"
                // A phone's hand has rows, and the shadow does not show a card's top edge.
                strokeColor: "#40000000"
                strokeWidth: Theme.touch ? 1 : -1
            }
        }
        Loader {
            active: root.card === ""
            sourceComponent: root.back ?? standardBack
        }
        Repeater {
            model: root.card === "" ? [] : [{card: root.card}]
            delegate: root.face ?? standardFace
        }
        Loader {
            x: 50
            y: 70
            opacity: root.dimmed ? 1 : 0
            active: opacity > 0
            sourceComponent: TableArt {
                layers: [{path: Paths.card, fill: "#540b1a1a"}]
            }

            Behavior on opacity {
                NumberAnimation {
                    duration: Theme.quick
                }
            }
        }
        Loader {
            x: 50
            y: 70
            active: root.highlighted
            sourceComponent: TableArt {
                layers: [{path: Paths.card, stroke: Theme.accent, width: 9}, {path: Paths.card, stroke: Theme.accentInk, width: 3}]
            }
        }
    }
}
