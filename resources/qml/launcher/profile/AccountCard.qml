import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ColumnLayout {
    id: cards

    readonly property var account: App.account.view
    readonly property bool guest: account.accountName === ""

    component TaskButton: ActionButton {
        required property string task

        objectName: task
        Layout.fillWidth: true
        onClicked: App.account.begin(task)
    }

    spacing: 16

    Card {
        title: qsTr("Your name")

        RowLayout {
            spacing: Theme.spaceSmall

            TextBox {
                id: name
                objectName: "displayName"
                text: cards.account.name
                placeholderText: qsTr("What others see")
                maximumLength: cards.account.longestName
                autoScroll: activeFocus
                Layout.fillWidth: true
                onAccepted: App.account.rename(text)
            }
            ActionButton {
                objectName: "saveName"
                enabled: name.text !== cards.account.name
                text: qsTr("Save")
                onClicked: App.account.rename(name.text)
            }
        }
    }
    Card {
        visible: cards.account.offered
        title: qsTr("Account")
        spacing: Theme.spaceSmall

        Paragraph {
            visible: cards.guest
            text: qsTr("An account keeps your history and lets you sign in from another computer.")
            font.pixelSize: 13
        }
        TaskButton {
            task: "browser"
            visible: cards.guest && cards.account.provider !== ""
            kind: ActionButton.Primary
            iconName: "globe"
            text: qsTr("Sign in with %1").arg(cards.account.provider)
        }
        TaskButton {
            task: "register"
            visible: cards.guest
            kind: cards.account.provider ? ActionButton.Secondary : ActionButton.Primary
            text: qsTr("Create an account")
        }
        TaskButton {
            task: "signIn"
            visible: cards.guest
            text: cards.account.provider ? qsTr("Sign in with a password") : qsTr("Sign in")
        }
        TaskButton {
            task: "changePassword"
            visible: cards.account.hasPassword
            text: qsTr("Change password")
        }
        ActionButton {
            objectName: "signOut"
            visible: !cards.guest
            text: qsTr("Sign out")
            Layout.fillWidth: true
            onClicked: App.account.signOut()
        }
        TaskButton {
            task: "delete"
            kind: ActionButton.Quiet
            ink: Theme.danger
            text: cards.guest ? qsTr("Delete my data") : qsTr("Delete account")
        }
    }
    BrowserSheet {}
}
