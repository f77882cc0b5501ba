import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// Every task that needs a password: register, signIn, changePassword and delete.
Sheet {
    id: sheet

    readonly property var account: App.account.view
    readonly property string task: account.task
    readonly property bool needsName: task === "register" || task === "signIn"
    readonly property string verb: ({
            "register": qsTr("Create account"),
            "signIn": qsTr("Sign in"),
            "changePassword": qsTr("Change password"),
            "delete": qsTr("Delete account")
        })[task] ?? ""

    function submit(): void {
        App.account.submit(name.text, password.text, newPassword.text);
    }

    title: verb
    visible: verb !== ""
    onDismissed: App.account.begin("")
    // Later, since the sheet may open before `needsName` has followed the task.
    onOpened: Qt.callLater(() => (sheet.needsName ? name : password).forceActiveFocus())
    onClosed: [name, password, newPassword].forEach(box => box.clear())

    Heading {
        text: sheet.verb
    }
    Paragraph {
        text: ({
                "register": qsTr("Your games so far stay yours. Only the server's operator can reset a forgotten password."),
                "signIn": qsTr("Games that you played as a guest here stay behind."),
                "changePassword": qsTr("Your other computers will be signed out."),
                "delete": qsTr("Your name, history and ratings on this server go for good.")
            })[sheet.task] ?? ""
    }
    TextBox {
        id: name
        objectName: "accountName"
        visible: sheet.needsName
        iconName: "person"
        placeholderText: qsTr("Account name")
        Layout.fillWidth: true
        onAccepted: password.forceActiveFocus()
    }
    TextBox {
        id: password
        objectName: "password"
        iconName: "lock"
        echoMode: TextInput.Password
        placeholderText: sheet.task === "register" ? qsTr("Password, %1 characters or more").arg(sheet.account.shortestPassword) : qsTr("Password")
        Layout.fillWidth: true
        onAccepted: newPassword.visible ? newPassword.forceActiveFocus() : sheet.submit()
    }
    TextBox {
        id: newPassword
        objectName: "newPassword"
        visible: sheet.task === "changePassword"
        iconName: "lock"
        echoMode: TextInput.Password
        placeholderText: qsTr("New password, %1 characters or more").arg(sheet.account.shortestPassword)
        Layout.fillWidth: true
        onAccepted: sheet.submit()
    }
    Remark {
        objectName: "plainHttpWarning"
        tone: Theme.warning
        text: sheet.account.exposed ? qsTr("This server uses plain HTTP, so others on the network could read your password. Use one that you use nowhere else.") : ""
    }
    Remark {
        objectName: "accountProblem"
        text: sheet.account.problem
    }
    RowLayout {
        spacing: Theme.spaceSmall
        Layout.alignment: Qt.AlignRight

        ActionButton {
            text: qsTr("Cancel")
            onClicked: sheet.dismissed()
        }
        ActionButton {
            objectName: "submitAccount"
            kind: sheet.task === "delete" ? ActionButton.Danger : ActionButton.Primary
            text: sheet.verb
            busy: sheet.account.busy
            onClicked: sheet.submit()
        }
    }
}
