pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."

Rectangle {
    id: sidebar

    property bool compact: false

    component PageButton: NavButton {
        property string page

        objectName: "nav-" + page
        compact: sidebar.compact
        current: App.shell.view.section === page
        onClicked: App.shell.go(page)
    }

    implicitWidth: compact ? Math.max(76, Math.min(120, column.implicitWidth + 12)) : 216
    color: Theme.felt

    ColumnLayout {
        id: column
        anchors.fill: parent
        anchors.margins: sidebar.compact ? 6 : Theme.space
        spacing: Theme.spaceTiny

        RowLayout {
            visible: !sidebar.compact || sidebar.height >= 600
            spacing: 10
            Layout.fillHeight: false
            Layout.alignment: sidebar.compact ? Qt.AlignHCenter : Qt.AlignLeft
            Layout.margins: Theme.spaceTiny
            Layout.topMargin: 14
            Layout.bottomMargin: 16

            Image {
                source: "../../../icons/cavoke.svg"
                sourceSize: Qt.size(40, 40)
                // The first picture loads all of Qt's image plugins.
                asynchronous: true
                Layout.preferredWidth: 40
                Layout.preferredHeight: 40
            }
            PlainLabel {
                visible: !sidebar.compact
                text: "Cavoke"
                color: Theme.feltInk
                font.pixelSize: 22
                font.bold: true
                font.letterSpacing: -0.8
            }
        }
        PageButton {
            page: "catalog"
            text: qsTr("Games")
            iconName: "dice"
        }
        PageButton {
            page: "inbox"
            text: qsTr("Inbox")
            iconName: "inbox"
            badge: App.inbox.view.badge
        }
        PageButton {
            page: "get"
            text: qsTr("Get games")
            iconName: "save"
            badge: App.ready ? App.updating.view.count : 0
        }
        PageButton {
            page: "join"
            text: qsTr("Join")
            iconName: "enter"
        }
        PageButton {
            visible: App.room.view.entered
            page: "room"
            text: qsTr("Room")
            iconName: "people"
        }
        PageButton {
            page: "friends"
            text: qsTr("Friends")
            iconName: "heart"
        }
        PageButton {
            page: "servers"
            text: qsTr("Servers")
            iconName: "globe"
        }
        Item {
            Layout.fillHeight: true
        }
        PageButton {
            page: "settings"
            text: qsTr("Settings")
            iconName: "settings"
        }
        PageButton {
            page: "profile"
            text: sidebar.compact ? qsTr("Profile") : person
            person: App.account.view.name
            avatar: App.account.view.avatar
            iconName: "person"
            Accessible.name: qsTr("Profile")
        }
    }
}
