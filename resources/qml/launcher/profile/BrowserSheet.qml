import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// Shown while the player signs in at the server's provider, and if that fails.
Sheet {
    id: sheet

    readonly property var account: App.account.view
    readonly property bool failed: account.problem !== ""

    title: notice.title
    visible: account.task === "browser"
    onDismissed: App.account.begin("")

    Notice {
        id: notice
        objectName: "browserSignIn"
        busy: !sheet.failed
        iconName: "warning"
        title: sheet.failed ? qsTr("You are not signed in") : sheet.account.link ? qsTr("Continue in your browser") : qsTr("Contacting %1…").arg(sheet.account.provider)
        text: sheet.failed ? sheet.account.problem : !sheet.account.link ? qsTr("Your browser opens next.") : sheet.account.browserMissing ? qsTr("No browser opened. Copy the link into one on this computer.") : qsTr("Sign in at %1. Games that you played as a guest here stay behind.").arg(sheet.account.providerHost)
        Layout.topMargin: 0
        Layout.bottomMargin: 0
    }
    RowLayout {
        spacing: Theme.spaceSmall
        Layout.alignment: Qt.AlignHCenter

        ActionButton {
            objectName: "cancelSignIn"
            text: sheet.failed ? qsTr("Close") : qsTr("Cancel")
            onClicked: sheet.dismissed()
        }
        ActionButton {
            objectName: "copySignInLink"
            visible: !sheet.failed
            enabled: sheet.account.link !== ""
            iconName: sheet.account.linkCopied ? "check" : "copy"
            text: sheet.account.linkCopied ? qsTr("Copied") : qsTr("Copy the link")
            onClicked: App.account.copyLink()
        }
        ActionButton {
            objectName: "retrySignIn"
            visible: sheet.failed
            kind: ActionButton.Primary
            text: qsTr("Try again")
            onClicked: App.account.begin("browser")
        }
    }
}
