pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Cavoke

// The game, with the panel beside it. `table` is the PlayerWindow from Python.
Window {
    id: window

    required property var table
    required property var gameSeat
    readonly property var panel: table.panel
    property bool panelOpen: true
    readonly property int widePanel: 300

    function takeSize(wide: int, high: int): void {
        width = Math.max(minimumWidth, Math.min(wide, screen.desktopAvailableWidth));
        // The title bar needs room too.
        height = Math.max(minimumHeight, Math.min(high, screen.desktopAvailableHeight - 60));
        // This size is not the player's choice.
        resizing.stop();
    }
    function openPreferences(): void {
        if (!preferences.item)
            preferences.setSource("PreferencesPopup.qml", {
                "table": table
            });
        (preferences.item as T.Popup).open();
    }
    function toggleFullScreen(): void {
        visibility = visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen;
    }

    width: 1100
    height: 720
    minimumWidth: 640
    minimumHeight: 480
    title: qsTr("%1 – Cavoke").arg(panel.title)
    color: Theme.felt
    onActiveChanged: table.reportActive(active)
    // Also when the game has opened windows of its own.
    onClosing: Qt.quit()
    onWidthChanged: resizing.restart()
    onHeightChanged: resizing.restart()

    Timer {
        id: resizing
        interval: 400
        onTriggered: {
            if (window.visibility === Window.Windowed)
                window.table.reportSize(window.width, window.height);
        }
    }

    Binding {
        target: Theme
        property: "dark"
        value: window.gameSeat.dark
    }
    Binding {
        target: Theme
        property: "reducedMotion"
        value: window.gameSeat.reducedMotion
    }

    Connections {
        target: window.table

        function onOpened(width: int, height: int): void {
            window.takeSize(width, height);
            if (window.panel.replay)
                replayBar.setSource("ReplayBar.qml", {
                    "table": window.table
                });
            window.visible = true;
        }
        function onFitWanted(width: int, height: int): void {
            const wide = width + window.widePanel, high = height + replayBar.height;
            if (width > 0 && window.visibility === Window.Windowed && (wide > window.width || high > window.height))
                window.takeSize(Math.max(window.width, wide), Math.max(window.height, high));
        }
        function onNoticed(text: string): void {
            toast.show(text);
        }
        function onAlerted(): void {
            window.alert(0);
        }
        function onCalledForward(): void {
            if (window.visibility === Window.Minimized)
                window.showNormal();
            window.raise();
            window.requestActivate();
        }
    }

    Shortcut {
        sequences: ["F11", "Ctrl+Meta+F"]
        onActivated: window.toggleFullScreen()
    }
    // A game may keep Tab for itself.
    Shortcut {
        sequence: "F6"
        onActivated: (game.activeFocus ? side.nextItemInFocusChain() : game).forceActiveFocus(Qt.TabFocusReason)
    }
    Shortcut {
        sequence: "F9"
        onActivated: window.panelOpen = !window.panelOpen
    }

    Item {
        width: parent.width - side.width
        height: parent.height - replayBar.height

        GameView {
            id: game
            objectName: "gameView"
            anchors.fill: parent
            gameSeat: window.gameSeat
            focus: true
        }
        Loader {
            anchors.fill: parent
            active: window.panel.curtain !== null || window.panel.waiting_text !== ""
            sourceComponent: Interlude {
                curtain: window.panel.curtain
                waitingText: window.panel.waiting_text
                onLifted: {
                    game.forceActiveFocus();
                    window.table.liftCurtain();
                }
            }
        }
        LinkBanner {
            text: window.panel.link_problem
        }
        Toast {
            id: toast
            objectName: "toast"
        }
    }

    Loader {
        id: replayBar
        anchors.bottom: parent.bottom
        width: parent.width - side.width
    }

    Rectangle {
        id: side
        anchors.right: parent.right
        width: window.panelOpen ? (window.width < 960 ? 256 : window.widePanel) : 56
        height: parent.height
        color: Theme.surface

        SidePanel {
            visible: window.panelOpen
            anchors.fill: parent
            table: window.table
            onCollapsed: window.panelOpen = false
            onPreferencesWanted: window.openPreferences()
            onKeyboardReleased: game.forceActiveFocus()
        }
        SideRail {
            visible: !window.panelOpen
            anchors.fill: parent
            table: window.table
            onExpanded: window.panelOpen = true
        }
        Rectangle {
            width: 1
            height: parent.height
            color: Theme.border
        }
    }

    Loader {
        id: preferences
        anchors.fill: parent
    }

    // The result, and what to do next, are in the panel.
    readonly property bool finished: panel.finished
    onFinishedChanged: panelOpen = panelOpen || (finished && !panel.replay)
}
