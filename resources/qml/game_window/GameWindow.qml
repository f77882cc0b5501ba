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
    // Null unless this is a table display.
    readonly property var display: table.display
    property bool panelOpen: true
    readonly property int widePanel: 280
    // A display is read from across the table, so all of it grows with the screen.
    readonly property real zoom: Math.max(0.75, Math.min(width / 1280, height / 720))

    function takeSize(wide: int, high: int): void {
        width = Math.max(minimumWidth, Math.min(wide, screen.desktopAvailableWidth));
        // The title bar needs room too.
        height = Math.max(minimumHeight, Math.min(high, screen.desktopAvailableHeight - 60));
        // It may have grown past the edge.
        if (visible && x + width > screen.virtualX + screen.width)
            x = Math.max(screen.virtualX, screen.virtualX + screen.width - width);
        // This size is not the player's choice.
        resizing.stop();
    }
    // By name, so that no game waits for these files to compile.
    function openPopup(loader: Loader, file: string): void {
        if (!loader.item)
            loader.setSource(file, {
                "table": table
            });
        (loader.item as T.Popup).open();
    }
    function openDisplay(): void {
        const given = {
            "table": table,
            "zoom": Qt.binding(() => zoom)
        };
        displayPanel.setSource("DisplayPanel.qml", given);
        displayLobby.setSource("DisplayLobby.qml", given);
        showFullScreen();
    }
    function notePlace(): void {
        table.notePlace(x, y, width, height);
    }
    function toggleFullScreen(): void {
        visibility = visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen;
    }

    width: 1100
    height: 720
    minimumWidth: 640
    minimumHeight: 480
    title: display ? qsTr("Table display – Cavoke") : qsTr("%1 – Cavoke").arg(panel.title)
    color: Theme.felt
    onActiveChanged: table.reportActive(active)
    // Also when the game has opened windows of its own.
    onClosing: Qt.quit()
    onXChanged: notePlace()
    onYChanged: notePlace()
    onWidthChanged: {
        notePlace();
        resizing.restart();
    }
    onHeightChanged: {
        notePlace();
        resizing.restart();
    }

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

        function onOpened(width: int, height: int, corner: var, maximized: bool): void {
            if (corner.length > 0) {
                // The launcher has fitted it to the screen that it is on.
                window.setGeometry(corner[0], corner[1], Math.max(window.minimumWidth, width), Math.max(window.minimumHeight, height));
                resizing.stop();
            } else {
                window.takeSize(width, height);
            }
            window.notePlace();
            if (window.panel.replay)
                replayBar.setSource("ReplayBar.qml", {
                    "table": window.table
                });
            if (window.display)
                window.openDisplay();
            else if (maximized)
                window.showMaximized();
            else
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
    // In a player's window, Escape is the game's.
    Shortcut {
        sequence: "Escape"
        enabled: window.display !== null && window.visibility === Window.FullScreen
        onActivated: window.toggleFullScreen()
    }
    Shortcut {
        sequence: "F1"
        onActivated: window.openPopup(howToPlay, "HowToPlay.qml")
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
        enabled: !window.table.asking
        visible: !displayLobby.visible
        // The parent has no size until the window is on the screen, and a game may load sooner.
        width: window.width - side.width
        height: window.height - replayBar.height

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
    }

    Loader {
        id: replayBar
        anchors.bottom: parent.bottom
        width: parent.width - side.width
    }

    Rectangle {
        id: side
        enabled: !window.table.asking
        visible: !displayLobby.visible
        anchors.right: parent.right
        width: window.display ? Math.round(300 * window.zoom) : window.panelOpen ? (window.width < 960 ? 256 : window.widePanel) : 56
        height: parent.height
        color: Theme.surface

        SidePanel {
            visible: window.panelOpen && !window.display
            anchors.fill: parent
            table: window.table
            onCollapsed: window.panelOpen = false
            onPreferencesWanted: window.openPopup(preferences, "PreferencesPopup.qml")
            onHowToPlayWanted: window.openPopup(howToPlay, "HowToPlay.qml")
            onKeyboardReleased: game.forceActiveFocus()
        }
        SideRail {
            visible: !window.panelOpen && !window.display
            anchors.fill: parent
            table: window.table
            onExpanded: window.panelOpen = true
        }
        Rectangle {
            width: 1
            height: parent.height
            color: Theme.border
        }
        Loader {
            id: displayPanel
            anchors.fill: parent
        }
    }

    Loader {
        id: displayLobby
        visible: window.display?.waiting ?? false
        anchors.fill: parent
    }

    Item {
        width: parent.width - (side.visible ? side.width : 0)
        height: parent.height - replayBar.height

        LinkBanner {
            text: window.panel.link_problem
        }
        Toast {
            id: toast
            objectName: "toast"
        }
    }

    Loader {
        id: preferences
        anchors.fill: parent
    }
    Loader {
        id: howToPlay
        anchors.fill: parent
    }

    // Behind the launcher's question, which is a window of its own. A click here declines it.
    Rectangle {
        objectName: "behindQuestion"
        visible: window.table.asking
        anchors.fill: parent
        color: "#a6061210"

        MouseArea {
            anchors.fill: parent
            onClicked: window.table.cancelQuestion()
        }
    }

    // The result, and what to do next, are in the panel.
    readonly property bool finished: panel.finished
    onFinishedChanged: panelOpen = panelOpen || (finished && !panel.replay)
}
