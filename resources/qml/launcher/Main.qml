import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import "."
import "shell"

T.ApplicationWindow {
    id: window

    readonly property string theme: App.preferences.view.theme
    readonly property var pages: ({
            "catalog": "catalog/CatalogPage.qml",
            "friends": "friends/FriendsPage.qml",
            "game": "game/GamePage.qml",
            "get": "get_games/GetGamesPage.qml",
            "libraries": "get_games/LibrariesPage.qml",
            "offer": "get_games/OfferPage.qml",
            "history": "history/HistoryPage.qml",
            "inbox": "inbox/InboxPage.qml",
            "join": "join/JoinPage.qml",
            "profile": "profile/ProfilePage.qml",
            "room": "room/RoomPage.qml",
            "servers": "settings/ServersPage.qml",
            "settings": "settings/SettingsPage.qml"
        })

    title: "Cavoke"
    minimumWidth: 760
    minimumHeight: 540
    color: Theme.background
    font.family: Application.font.family
    onClosing: close => {
        close.accepted = !App.ready || App.hosting.allowsQuitting();
        // A question over a game is a window too, which would keep the launcher running.
        if (close.accepted && App.ready && App.shell.view.place.width > 0)
            App.shell.answer(false);
    }

    Binding {
        target: Theme
        property: "dark"
        value: window.theme === "system" ? Application.styleHints.colorScheme === Qt.Dark : window.theme === "dark"
    }
    Binding {
        target: Theme
        property: "reducedMotion"
        value: App.preferences.view.reducedMotion
    }
    Shortcut {
        sequences: [StandardKey.Quit]
        onActivated: window.close()
    }
    Shortcut {
        sequences: [StandardKey.Preferences, "Ctrl+,"]
        onActivated: App.shell.go("settings")
        onActivatedAmbiguously: App.shell.go("settings")
    }
    Shortcut {
        sequences: [StandardKey.Back]
        onActivated: App.shell.go("catalog")
    }

    RowLayout {
        anchors.fill: parent
        spacing: 0

        Sidebar {
            id: sidebar
            compact: window.width < 1040
            Layout.fillHeight: true
        }
        ColumnLayout {
            spacing: 0

            Loader {
                source: App.ready ? "shell/Banners.qml" : ""
                Layout.preferredHeight: (item as Item)?.implicitHeight ?? 0
                Layout.fillWidth: true
            }
            Loader {
                readonly property string page: App.shell.view.page

                source: App.ready || page === "catalog" || page === "game" ? window.pages[page] : "shell/PageComing.qml"
                Layout.fillWidth: true
                Layout.fillHeight: true
                // So that Tab goes on in the page, and not through the sidebar again.
                onLoaded: forceActiveFocus()
                Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
            }
            // Under the page, so that the button which began a search stays where it was.
            Loader {
                visible: App.ready && App.quickMatch.view.searches.count > 0
                source: visible ? "lobby/SearchBanner.qml" : ""
                Layout.fillWidth: true
            }
        }
    }

    Loader {
        anchors.fill: parent
        anchors.leftMargin: sidebar.width
        source: App.ready ? "shell/Overlays.qml" : ""
    }
}
