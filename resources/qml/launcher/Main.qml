import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import "."
import "shell"

T.ApplicationWindow {
    id: window

    readonly property var pages: ({
            "catalog": "catalog/CatalogPage.qml",
            "game": "game/GamePage.qml",
            "join": "join/JoinPage.qml",
            "profile": "profile/ProfilePage.qml",
            "room": "room/RoomPage.qml",
            "servers": "settings/ServersPage.qml",
            "settings": "settings/SettingsPage.qml"
        })

    minimumWidth: 760
    minimumHeight: 540
    color: Theme.background

    Binding {
        target: Theme
        property: "dark"
        value: App.preferences.view.dark
    }
    Binding {
        target: Theme
        property: "reducedMotion"
        value: App.preferences.view.reducedMotion
    }
    Connections {
        target: App.shell

        function onSaid(message: string): void {
            toast.show(message);
        }
    }
    Shortcut {
        sequences: [StandardKey.Quit]
        onActivated: window.close()
    }
    Shortcut {
        sequences: [StandardKey.Back]
        onActivated: App.shell.go("catalog")
    }

    RowLayout {
        anchors.fill: parent
        spacing: 0

        Sidebar {
            compact: window.width < 1040
            Layout.fillHeight: true
        }
        ColumnLayout {
            spacing: 0

            Banners {
                Layout.fillHeight: false
                Layout.fillWidth: true
            }
            Loader {
                source: window.pages[App.shell.view.page]
                focus: true
                Layout.fillWidth: true
                Layout.fillHeight: true

                Toast {
                    id: toast
                    objectName: "toast"
                }
            }
        }
    }

    DropTarget {
        anchors.fill: parent
    }
    QuestionSheet {}
    QuickMatchSheet {}
}
