import QtQuick
import QtQuick.Layouts
import Cavoke
import "../launcher/controls"

Window {
    id: window

    required property var model
    required property var copies
    required property var log
    required property var form
    required property var preferences
    readonly property int noticeNumber: studio.view.notice.number

    width: Math.min(1440, Screen.desktopAvailableWidth)
    // The title bar needs room too.
    height: Math.min(900, Screen.desktopAvailableHeight - 60)
    minimumWidth: 800
    minimumHeight: 540
    visible: true
    title: qsTr("%1 – Cavoke Studio").arg(studio.view.title)
    color: Theme.background
    onClosing: studio.model.close()
    onNoticeNumberChanged: toast.show(studio.view.notice.text)

    Session {
        id: studio
        model: window.model
        copies: window.copies
        log: window.log
        form: window.form
        preferences: window.preferences
    }
    Binding {
        target: Theme
        property: "dark"
        value: studio.view.dark
    }
    Binding {
        target: Theme
        property: "reducedMotion"
        value: studio.view.reducedMotion
    }
    Shortcuts {
        session: studio
        onNextSeatAsked: seats.focusNext()
        onPanelAsked: side.takeFocus()
    }

    FocusScope {
        anchors.fill: parent
        focus: true
        Keys.onShortcutOverride: event => {
            if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab)
                seats.tabbedAt = Date.now();
        }

        TopBar {
            id: topBar
            width: parent.width
            session: studio
        }
        ColumnLayout {
            anchors.top: topBar.bottom
            anchors.bottom: parent.bottom
            anchors.left: parent.left
            anchors.right: side.left
            spacing: 0

            ProblemBanner {
                session: studio
                Layout.fillWidth: true
                Layout.margins: Theme.space
                Layout.bottomMargin: 0
            }
            SeatGrid {
                id: seats
                session: studio
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.margins: Theme.space

                Notice {
                    visible: studio.view.tileCount === 0
                    anchors.centerIn: parent
                    width: Math.min(parent.width, 480)
                    busy: studio.view.problem.title === ""
                    iconName: "dice"
                    title: busy ? qsTr("Setting the table…") : qsTr("Nothing to play yet")
                    text: busy ? "" : qsTr("The seats appear as soon as you save a version that loads.")
                }
                Toast {
                    id: toast
                    objectName: "toast"
                }
            }
            Transport {
                session: studio
                Layout.fillWidth: true
            }
            ConsolePane {
                session: studio
                isCramped: window.height < 640
                openHeight: Math.round(window.height * 0.19)
                Layout.fillWidth: true
            }
        }
        SidePanel {
            id: side
            anchors.top: topBar.bottom
            anchors.bottom: parent.bottom
            anchors.right: parent.right
            width: Math.max(300, Math.round(window.width * 0.25))
            session: studio
        }
    }
}
