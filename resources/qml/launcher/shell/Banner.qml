import QtQuick
import QtQuick.Layouts
import Cavoke

// A strip above the page, for what lasts. Children are its buttons.
Rectangle {
    id: banner

    default property alias actions: row.data
    property string text
    property string iconName
    property color tone: Theme.accentText
    // From 0 to 1.
    property real progress: 0

    implicitHeight: Math.max(44, row.implicitHeight + Theme.spaceSmall)
    color: Qt.tint(Theme.surface, Qt.alpha(tone, 0.1))
    Layout.fillWidth: true

    RowLayout {
        id: row
        anchors.fill: parent
        anchors.leftMargin: Theme.spaceLarge
        anchors.rightMargin: Theme.space
        spacing: Theme.spaceSmall

        VectorIcon {
            visible: banner.iconName !== ""
            name: banner.iconName
            color: banner.tone
        }
        Spinner {
            visible: banner.iconName === ""
            size: 18
            color: banner.tone
        }
        PlainLabel {
            text: banner.text
            wrapMode: Text.Wrap
            maximumLineCount: 3
            Layout.fillWidth: true
            Accessible.role: Accessible.AlertMessage
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.border
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width * banner.progress
        height: 3
        color: banner.tone
    }
}
