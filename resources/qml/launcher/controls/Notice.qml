import QtQuick
import QtQuick.Layouts
import Cavoke

// What stands in for content that is loading, empty or out of reach. Children are its buttons.
ColumnLayout {
    id: notice

    default property alias actions: buttons.data
    property string iconName: "info"
    property string title
    property string text
    property bool busy: false

    spacing: Theme.spaceSmall
    Layout.fillWidth: true
    Layout.topMargin: Theme.spaceLarge
    Layout.bottomMargin: Theme.spaceLarge

    Rectangle {
        implicitWidth: 56
        implicitHeight: 56
        radius: 16
        rotation: -8
        color: Theme.dark ? Theme.raised : Theme.sunken
        Layout.alignment: Qt.AlignHCenter
        Layout.bottomMargin: Theme.spaceTiny

        VectorIcon {
            visible: !notice.busy
            anchors.centerIn: parent
            rotation: 8
            name: notice.iconName
            size: 28
            color: Theme.accentText
        }
        Spinner {
            visible: notice.busy
            anchors.centerIn: parent
            rotation: 8
        }
    }
    Heading {
        visible: text !== ""
        text: notice.title
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
    Paragraph {
        text: notice.text
        horizontalAlignment: Text.AlignHCenter
        Layout.maximumWidth: 520
        Layout.alignment: Qt.AlignHCenter
    }
    RowLayout {
        id: buttons
        spacing: Theme.spaceSmall
        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: Theme.spaceTiny
    }
}
