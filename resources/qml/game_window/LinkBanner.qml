import QtQuick
import Cavoke

// Hangs over the game while the server is out of reach.
Rectangle {
    id: banner

    property alias text: label.text

    objectName: "linkBanner"
    visible: text !== ""
    anchors.horizontalCenter: parent.horizontalCenter
    y: Theme.space
    width: row.width + 2 * Theme.spaceLarge
    height: row.height + 2 * Theme.spaceSmall
    radius: Theme.radiusLarge
    color: Theme.raised
    border.color: Theme.warning
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    Row {
        id: row
        anchors.centerIn: parent
        spacing: Theme.spaceSmall

        VectorIcon {
            anchors.verticalCenter: parent.verticalCenter
            name: "signal"
            color: Theme.warning
        }
        PlainLabel {
            id: label
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(implicitWidth, banner.parent.width - 120)
            wrapMode: Text.Wrap
            maximumLineCount: 3
        }
    }
}
