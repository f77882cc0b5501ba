import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// The tiles fill with the digits as they are typed, to look like those in the friend's room.
FeltCard {
    id: card

    readonly property var joining: App.joining.view
    readonly property string digits: /^[\d\s-]*$/.test(invite.text) ? invite.text.replace(/\D/g, "") : ""
    // A code for the internet has four more in front.
    readonly property bool hasSlot: digits.length > 6 || /^\s*\d{4}-/.test(invite.text) && digits !== ""
    readonly property string roomDigits: hasSlot ? digits.slice(4) : digits

    padding: Theme.spaceHuge
    spacing: 16

    Row {
        spacing: Theme.spaceTiny
        Layout.alignment: Qt.AlignHCenter

        PlainLabel {
            visible: card.hasSlot
            anchors.verticalCenter: parent.verticalCenter
            rightPadding: Theme.spaceTiny
            text: card.digits.slice(0, 4) + " –"
            color: Theme.feltInk
            font.pixelSize: Theme.fontTitle
            font.bold: true
            Accessible.ignored: true
        }
        Repeater {
            model: card.roomDigits.padEnd(6, "•").slice(0, 6).split("")

            CodeTile {
                rotation: modelData === "•" ? [-6, 3, -2, 4, -4, 7][index] : 0
            }
        }
    }
    Paragraph {
        text: qsTr("Type the code from your friend's room, or paste their invite link.")
        color: Theme.feltInk
        horizontalAlignment: Text.AlignHCenter
    }
    RowLayout {
        spacing: Theme.spaceSmall
        Layout.maximumWidth: 440
        Layout.alignment: Qt.AlignHCenter

        TextBox {
            id: invite
            objectName: "invite"
            implicitHeight: 46
            placeholderText: qsTr("Code or link")
            text: card.joining.invite
            font.pixelSize: length > 12 ? Theme.fontBody : Theme.fontHeading
            Layout.fillWidth: true
            Component.onCompleted: forceActiveFocus()
            onAccepted: App.joining.find(text)
        }
        ActionButton {
            objectName: "findRoom"
            kind: ActionButton.Primary
            implicitHeight: 46
            implicitWidth: Math.max(104, implicitContentWidth + 28)
            text: qsTr("Join")
            busy: card.joining.searching
            onClicked: App.joining.find(invite.text)
        }
    }
    Remark {
        objectName: "joinProblem"
        text: card.joining.problem
        tone: Theme.accent
        Layout.maximumWidth: 440
        Layout.alignment: Qt.AlignHCenter
    }
}
