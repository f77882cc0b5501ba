import QtQuick
import QtQuick.Layouts
import Cavoke

// The name and the score of a seat's team, above its first seat.
RowLayout {
    id: heading

    required property var card

    spacing: Theme.spaceSmall

    PlainLabel {
        text: heading.card.team
        color: Theme.mutedText
        font.pixelSize: Theme.fontSmall
        font.bold: true
        Layout.leftMargin: Theme.spaceSmall
    }
    Rectangle {
        implicitHeight: 1
        color: Theme.border
        Layout.fillWidth: true
    }
    PlainLabel {
        objectName: "teamScore" + heading.card.seat
        visible: text !== ""
        text: heading.card.team_score
        font.pixelSize: Theme.fontHeading
        font.bold: true
        Layout.maximumWidth: 100
        Layout.rightMargin: Theme.spaceSmall
        Accessible.name: qsTr("Score: %1").arg(text)
    }
}
