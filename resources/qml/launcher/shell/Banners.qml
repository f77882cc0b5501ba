import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ColumnLayout {
    spacing: 0

    Banner {
        objectName: "warning"
        visible: text !== ""
        iconName: "warning"
        tone: Theme.warning
        text: App.shell.view.warning

        IconButton {
            objectName: "dismiss"
            iconName: "close"
            text: qsTr("Dismiss")
            onClicked: App.shell.warn("")
        }
    }
    Banner {
        objectName: "hostingBanner"
        visible: App.hosting.view.roomId !== ""
        iconName: "signal"
        tone: Theme.success
        text: {
            const hosting = App.hosting.view;
            if (!hosting.internet)
                return qsTr("Hosting on your network with code %1").arg(Words.code(hosting.code));
            return hosting.internetCode ? qsTr("Hosting over the internet with code %1").arg(hosting.internetCode) : qsTr("Hosting over the internet");
        }

        ActionButton {
            visible: App.shell.view.page !== "room" || App.room.view.roomId !== App.hosting.view.roomId
            kind: ActionButton.Quiet
            text: qsTr("Open room")
            onClicked: App.hosting.openRoom()
        }
        ActionButton {
            objectName: "stopHosting"
            implicitHeight: 32
            text: qsTr("Stop")
            onClicked: App.hosting.stop()
        }
    }
    Banner {
        objectName: "preparingBanner"
        visible: App.installing.view.preparing
        iconName: ""
        tone: Theme.accentText
        text: qsTr("Making the sandbox for the games that you add. This happens once, and takes about half a minute.")
    }
    // By name, as most runs install nothing.
    Loader {
        visible: App.installer.view.stage !== "" || App.installer.view.problem !== ""
        source: visible ? "../get_games/InstallBanners.qml" : ""
        Layout.fillWidth: true
    }
    Repeater {
        model: App.openGames.view.notices

        Banner {
            id: notice

            required property var entry
            readonly property bool failed: entry.failure !== ""
            readonly property bool opening: !failed && entry.call === ""

            objectName: "tableNotice"
            iconName: failed ? "warning" : opening ? "" : "play"
            tone: failed ? Theme.danger : Theme.accentText
            progress: entry.progress
            text: {
                if (failed)
                    return entry.name + ": " + entry.failure;
                if (entry.call)
                    return entry.call;
                if (progress > 0 && progress < 1)
                    return qsTr("Downloading %1…").arg(entry.name) + " " + Words.percent(progress);
                return qsTr("Opening %1…").arg(entry.name);
            }

            ActionButton {
                objectName: "reopen"
                visible: !notice.opening
                kind: notice.failed ? ActionButton.Secondary : ActionButton.Primary
                implicitHeight: 32
                text: notice.failed ? qsTr("Reopen") : qsTr("Open")
                onClicked: App.openGames.reopen(notice.entry.sessionId)
            }
            IconButton {
                objectName: "dismiss"
                iconName: "close"
                text: notice.opening ? qsTr("Cancel") : qsTr("Dismiss")
                onClicked: App.openGames.dismiss(notice.entry.sessionId)
            }
        }
    }
}
