import QtQuick
import Cavoke

// One digit of an invite code, in two groups of three.
Item {
    id: tile

    required property int index
    required property string modelData

    width: 38 + (index === 2 ? Theme.spaceSmall : 0)
    height: 48

    Rectangle {
        width: 38
        height: parent.height
        radius: Theme.radius
        color: "#c4b99f"

        Rectangle {
            width: parent.width
            height: parent.height - 3
            radius: parent.radius
            color: Theme.feltInk

            PlainLabel {
                anchors.centerIn: parent
                text: tile.modelData
                color: Theme.accentInk
                font.pixelSize: Theme.fontTitle
                font.bold: true
                Accessible.ignored: true
            }
        }
    }
}
