pragma ComponentBehavior: Bound
import QtQuick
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
    readonly property string _outline: Paths.panel(100, 140, 9)

    width: 80
    height: width * 1.4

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

        TableArt {
            x: 50
            y: 70
            layers: [
                {path: Paths.panel(106, 145, 12), y: 2, fill: "#16000000"},
                {path: Paths.panel(102.5, 142, 10), y: 1, fill: "#26000000"},
                {path: root._outline, fill: "#fffdf8"}
            ]
        }
        Loader {
            active: root.card === ""
            sourceComponent: root.back ?? standardBack
        }
        Repeater {
            model: root.card === "" ? [] : [{card: root.card}]
            delegate: root.face ?? standardFace
        }
        TableArt {
            x: 50
            y: 70
            opacity: root.dimmed ? 1 : 0
            visible: opacity > 0
            layers: visible ? [{path: root._outline, fill: "#540b1a1a"}] : []

            Behavior on opacity {
                NumberAnimation {
                    duration: Theme.quick
                }
            }
        }
        TableArt {
            x: 50
            y: 70
            layers: root.highlighted ? [{path: root._outline, stroke: Theme.accent, width: 9}, {path: root._outline, stroke: Theme.accentInk, width: 3}] : []
        }
    }
}
