import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// The shell's question and its two answers.
ColumnLayout {
    property alias mayConfirm: confirm.enabled

    function begin(): void {
        cancel.forceActiveFocus();
    }

    spacing: Theme.space

    Heading {
        text: App.shell.view.question
        wrapMode: Text.Wrap
        maximumLineCount: 3
    }
    Paragraph {
        text: App.shell.view.consequence
    }
    RowLayout {
        spacing: Theme.spaceSmall
        Layout.alignment: Qt.AlignRight
        Layout.topMargin: Theme.spaceSmall

        ActionButton {
            id: cancel
            objectName: "decline"
            text: qsTr("Cancel")
            onClicked: App.shell.answer(false)
        }
        ActionButton {
            id: confirm
            objectName: "confirm"
            kind: App.shell.view.harmless ? ActionButton.Primary : ActionButton.Danger
            text: App.shell.view.verb
            onClicked: App.shell.answer(true)
        }
    }
}
