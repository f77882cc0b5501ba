pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "picking.mjs" as Picking

// The landlord's three cards, the stake and the card counter.
Row {
    id: header

    required property var view
    required property bool roomy
    readonly property alias kitty: kitty
    readonly property int multiplier: view.bid > 0 ? view.stake / view.bid : 1

    height: 54
    spacing: roomy ? Theme.space : 6

    Row {
        id: kitty

        readonly property real cardWidth: 38

        spacing: header.roomy ? 3 : -11
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("The landlord's cards")

        Repeater {
            model: 3

            TableCard {
                required property int index

                objectName: "kitty" + index
                width: kitty.cardWidth
                card: Picking.shown(header.view.kitty)[2 - index] ?? ""
                Accessible.role: Accessible.Graphic
                Accessible.name: card ? Picking.describe(card) : qsTr("face down")
            }
        }
    }
    Plaque {
        width: header.roomy ? 156 : 138
        height: parent.height

        Rectangle {
            id: coin
            x: 7
            anchors.verticalCenter: parent.verticalCenter
            width: 40
            height: 40
            radius: 20
            border.width: 2
            border.color: "#a86f12"
            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: "#ffe39a"
                }
                GradientStop {
                    position: 1
                    color: "#eea62a"
                }
            }

            PlainLabel {
                objectName: "stake"
                anchors.fill: parent
                anchors.margins: 4
                text: header.view.stake || "–"
                color: Theme.accentInk
                font.pixelSize: 20
                font.bold: true
                fontSizeMode: Text.Fit
                minimumPixelSize: 8
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }
        }
        Column {
            anchors.left: coin.right
            anchors.leftMargin: 7
            anchors.verticalCenter: parent.verticalCenter

            PlainLabel {
                text: qsTr("Stake")
                color: Theme.feltInk
                font.bold: true
            }
            PlainLabel {
                text: header.view.bid === 0 ? qsTr("No bid yet") : qsTr("Bid %1").arg(header.view.bid) + (header.multiplier > 1 ? ` × ${header.multiplier}` : "")
                color: header.multiplier > 1 ? "#ffd980" : Theme.mutedFeltInk
                font.pixelSize: Theme.fontSmall
            }
        }
    }
    Counter {
        objectName: "counter"
        visible: cavoke.settings.card_counter ?? true
        height: parent.height
        step: header.roomy ? 23 : 18
        unseen: header.view.unseen
    }
}
