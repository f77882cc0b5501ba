pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "picking.mjs" as Picking

// The landlord's three cards, the stake and the card counter.
Flow {
    id: header

    required property var view
    required property bool roomy
    required property bool onPhone
    required property real counterStep
    readonly property alias kitty: kitty
    readonly property int multiplier: view.bid > 0 ? view.stake / view.bid : 1
    readonly property string dealText: view.deals > 1 ? qsTr("Deal %1 of %2").arg(view.deal).arg(view.deals) : ""
    readonly property real rowHeight: onPhone ? 48 : 54

    spacing: roomy ? Theme.space : 6

    Row {
        id: kitty

        readonly property real cardWidth: header.onPhone ? 34 : 38

        spacing: header.roomy ? 3 : header.onPhone ? -2 : -11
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
        height: header.rowHeight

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
            spacing: deal.visible ? -1 : 0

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
            PlainLabel {
                id: deal
                visible: header.onPhone && text !== ""
                text: header.dealText
                color: Theme.mutedFeltInk
                font.pixelSize: Theme.fontSmall
            }
        }
    }
    Counter {
        objectName: "counter"
        visible: cavoke.settings.card_counter ?? true
        height: header.rowHeight
        step: header.counterStep
        unseen: header.view.unseen
    }
}
