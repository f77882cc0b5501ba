import QtQuick
import Cavoke

// A seat's number as the rules count it, on the colour that games give its player.
Rectangle {
    id: chip

    property int seat
    property string name
    property string iconName: seat < 0 ? "eye" : ""

    implicitWidth: 20
    implicitHeight: 20
    radius: 10
    color: iconName ? Qt.alpha(Theme.outline, 0.25) : Theme.colorFor(name)

    PlainLabel {
        visible: chip.iconName === ""
        anchors.centerIn: parent
        text: chip.seat
        color: "white"
        font.pixelSize: 11
        font.bold: true
    }
    VectorIcon {
        visible: chip.iconName !== ""
        anchors.centerIn: parent
        name: chip.iconName
        size: 14
    }
}
