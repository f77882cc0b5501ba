pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// What lies under a board's piece: the cell, its tints and its coordinates.
Rectangle {
    id: square

    required property int cell
    property Component ground
    property color tint: "transparent"
    property bool alarmed: false
    property bool lined: false
    property string letter
    property string number
    readonly property real luminance: 0.21 * color.r ** 2.2 + 0.72 * color.g ** 2.2 + 0.07 * color.b ** 2.2
    readonly property color ink: luminance < 0.19 ? "white" : Qt.darker(color, luminance < 0.5 ? 12 : 2.9)

    Item {
        width: 100
        height: 100
        scale: square.width / 100
        transformOrigin: Item.TopLeft

        Repeater {
            model: square.ground ? [{cell: square.cell}] : []
            delegate: square.ground
        }
    }
    Rectangle {
        anchors.fill: parent
        color: square.tint
        border.width: square.lined ? 1 : 0
        border.color: Qt.alpha(square.ink, 0.22)
    }
    Repeater {
        model: square.alarmed ? [1, 0.86, 0.7] : []

        Rectangle {
            required property real modelData

            anchors.centerIn: parent
            width: square.width * modelData
            height: width
            radius: width / 2
            color: "#7aef2c1e"
        }
    }
    Repeater {
        model: [square.number, square.letter].filter(text => text)

        PlainLabel {
            required property string modelData
            readonly property bool leads: modelData === square.number
            readonly property real inset: square.width * 0.045

            x: leads ? inset : square.width - width - inset
            y: leads ? inset / 2 : square.height - height - inset / 2
            text: modelData
            color: square.ink
            font.pixelSize: Math.max(Theme.touch ? 11 : 9, Math.round(square.width * 0.17))
            font.bold: true
            Accessible.ignored: true
        }
    }
}
