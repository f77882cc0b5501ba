import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ColumnLayout {
    id: cards

    readonly property var account: App.account.view
    readonly property bool guest: account.accountName === ""
    // Nobody can sign in to this computer from another, so an account here would do nothing.
    readonly property bool needsNone: guest && account.onThisComputer

    component TaskButton: ActionButton {
        required property string task

        objectName: task
        Layout.fillWidth: true
        onClicked: App.account.begin(task)
    }

    spacing: 16

    Card {
        title: qsTr("Your name and picture")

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
        AvatarChoice {
            name: cards.account.name
        }
    }
    Card {
        visible: cards.account.offered
        title: cards.needsNone ? qsTr("Your data") : qsTr("Account")
        spacing: Theme.spaceSmall

        Paragraph {
            visible: cards.guest
            text: cards.needsNone ? qsTr("Your history is kept on this computer, and needs no account.") : qsTr("An account keeps your history and lets you sign in from another computer.")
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
            visible: cards.guest && !cards.needsNone
            kind: cards.account.provider ? ActionButton.Secondary : ActionButton.Primary
            text: qsTr("Create an account")
        }
        TaskButton {
            task: "signIn"
            visible: cards.guest
            kind: cards.needsNone ? ActionButton.Quiet : ActionButton.Secondary
            text: cards.needsNone ? qsTr("Open an account made here earlier") : cards.account.provider ? qsTr("Sign in with a password") : qsTr("Sign in")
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
