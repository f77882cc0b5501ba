import QtQuick

// A word or two of status. `tone` is one of the theme's text colours.
Rectangle {
    id: badge

    property string text
    property string iconName
    property color tone: Theme.mutedText

    implicitWidth: row.implicitWidth + 2 * Theme.spaceSmall
    implicitHeight: 22
    radius: height / 2
    color: Qt.alpha(tone, 0.11)

    Row {
        id: row
        anchors.centerIn: parent
        spacing: Theme.spaceTiny

        VectorIcon {
            visible: badge.iconName !== ""
            anchors.verticalCenter: parent.verticalCenter
            name: badge.iconName
            size: 14
            color: badge.tone
        }
        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            text: badge.text
            color: badge.tone
            font.pixelSize: Theme.fontSmall
        }
    }
}
