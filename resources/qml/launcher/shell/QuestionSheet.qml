import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Sheet {
    title: App.shell.view.question + " " + App.shell.view.consequence
    visible: App.shell.view.asking
    onDismissed: App.shell.answer(false)
    onAboutToShow: cancel.forceActiveFocus()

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
            objectName: "confirm"
            kind: App.shell.view.harmless ? ActionButton.Primary : ActionButton.Danger
            text: App.shell.view.verb
            onClicked: App.shell.answer(true)
        }
    }
}
