import QtQuick
import QtQuick.Layouts
import Cavoke

// A draw or a takeback that waits for its answers.
Rectangle {
    id: card

    required property var table
    readonly property var offer: table.panel.offer
    readonly property bool asked: offer?.can_answer ?? false

    component Answer: ActionButton {
        implicitHeight: 34
        horizontalPadding: Theme.spaceSmall
        focusPolicy: Qt.TabFocus
        Layout.fillWidth: true
    }

    objectName: "offer"
    visible: offer !== null
    implicitHeight: column.implicitHeight + 2 * column.y
    radius: Theme.radiusLarge
    color: asked ? Qt.alpha(Theme.accent, 0.16) : Theme.sunken
    border.width: asked ? 1 : 0
    border.color: Theme.accent

    ColumnLayout {
        id: column
        x: Theme.space
        y: 10
        width: parent.width - 2 * x
        spacing: Theme.spaceTiny

        PlainLabel {
            objectName: "offerText"
            text: card.offer?.text ?? ""
            font.bold: true
            wrapMode: Text.Wrap
            maximumLineCount: 4
            Layout.fillWidth: true
            Accessible.role: Accessible.AlertMessage
        }
        PlainLabel {
            objectName: "offerNote"
            visible: text !== ""
            text: card.offer?.note ?? ""
            color: Theme.mutedText
            font.pixelSize: Theme.fontSmall
            wrapMode: Text.Wrap
            maximumLineCount: 4
            Layout.fillWidth: true
        }
        ButtonPair {
            visible: card.asked || (card.offer?.can_withdraw ?? false)
            room: column.width
            Layout.topMargin: Theme.spaceTiny

            Answer {
                objectName: "declineOffer"
                text: card.asked ? qsTr("Decline") : qsTr("Withdraw")
                onClicked: card.table.askAnswer(card.offer.number, false)
            }
            Answer {
                objectName: "acceptOffer"
                visible: card.asked
                text: qsTr("Accept…")
                kind: ActionButton.Primary
                onClicked: card.table.askAnswer(card.offer.number, true)
            }
        }
    }
}
