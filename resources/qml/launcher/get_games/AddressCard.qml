import QtQuick
import QtQuick.Layouts
import Cavoke
import "../controls"

// A box for an address, and the button that uses it.
Card {
    id: card

    property alias help: help.text
    property alias placeholder: address.placeholderText
    property alias verb: button.text
    property alias kind: button.kind
    property alias busy: button.busy
    property alias problem: problem.text

    signal entered(string address)

    Paragraph {
        id: help
    }
    RowLayout {
        spacing: Theme.spaceSmall

        TextBox {
            id: address
            objectName: "address"
            inputMethodHints: Qt.ImhUrlCharactersOnly
            Layout.fillWidth: true
            onAccepted: button.click()
        }
        ActionButton {
            id: button
            objectName: "enter"
            onClicked: if (!busy)
                card.entered(address.text)
        }
    }
    Remark {
        id: problem
        objectName: "problem"
    }
}
