import QtQuick
import Cavoke

// A word or a number on a pill, after an optional sign.
Rectangle {
    id: tag

    required property real unit
    property alias text: label.text
    property var sign: []

    width: label.x + label.width + 8 * unit
    height: Math.round(Math.max(Theme.touch ? 17 : 0, 19 * unit))
    radius: height / 2

    TableArt {
        x: 12 * tag.unit
        y: tag.height / 2
        layers: tag.sign
    }
    PlainLabel {
        id: label
        x: (tag.sign.length > 0 ? 22 : 8) * tag.unit
        anchors.verticalCenter: parent.verticalCenter
        color: "white"
        font.pixelSize: Math.max(Theme.touch ? 12 : 10, 11.5 * tag.unit)
        font.bold: true
    }
}
