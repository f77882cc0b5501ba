import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Sheet {
    id: sheet

    readonly property var asked: App.introduction.view

    title: qsTr("What should people call you?")
    visible: asked.asking
    onDismissed: App.introduction.skip()
    onOpened: {
        typed.selectAll();
        typed.forceActiveFocus();
    }

    Heading {
        text: sheet.title
        wrapMode: Text.Wrap
    }
    Paragraph {
        text: qsTr("Other players see your name and picture. You can change both in your profile.")
    }
    TextBox {
        id: typed
        objectName: "firstName"
        text: sheet.asked.name
        placeholderText: qsTr("Your name")
        maximumLength: App.account.view.longestName
        Layout.fillWidth: true
        onAccepted: App.introduction.submit(text)
    }
    Remark {
        objectName: "nameProblem"
        text: sheet.asked.problem
    }
    AvatarChoice {
        name: typed.text
    }
    ActionButton {
        objectName: "keepName"
        kind: ActionButton.Primary
        text: qsTr("Continue")
        busy: sheet.asked.busy
        Layout.alignment: Qt.AlignRight
        onClicked: App.introduction.submit(typed.text)
    }
}
