import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"
import "../shell"

ColumnLayout {
    id: banners

    readonly property var installer: App.installer.view

    spacing: 0

    Banner {
        objectName: "installBanner"
        visible: banners.installer.stage !== ""
        progress: banners.installer.progress
        text: {
            if (banners.installer.stage === "checking")
                return qsTr("Checking and installing %1…").arg(banners.installer.name);
            return qsTr("Getting %1…").arg(banners.installer.name) + (progress > 0 ? " " + Words.percent(progress) : "");
        }

        ActionButton {
            objectName: "cancelInstall"
            implicitHeight: 32
            text: qsTr("Cancel")
            onClicked: App.installer.cancel()
        }
    }
    Banner {
        objectName: "installProblem"
        visible: text !== ""
        iconName: "warning"
        tone: Theme.danger
        text: banners.installer.problem

        IconButton {
            objectName: "dismiss"
            iconName: "close"
            text: qsTr("Dismiss")
            onClicked: App.installer.fail("")
        }
    }
}
