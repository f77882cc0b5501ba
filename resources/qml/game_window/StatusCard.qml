import QtQuick
import QtQuick.Layouts
import Cavoke

// Whose turn it is or how the game ended, and the way on after a pause or the end.
Rectangle {
    id: card

    required property var table
    readonly property var panel: table.panel
    readonly property bool yourTurn: panel.mood === "turn"
    readonly property bool won: panel.mood === "won"
    readonly property bool paused: panel.mood === "paused"
    readonly property color ink: yourTurn ? Theme.accentInk : won ? Theme.feltInk : Theme.text
    readonly property color mutedInk: yourTurn ? Theme.accentInk : won ? Theme.mutedFeltInk : Theme.mutedText

    // Tall enough for two lines, so that what is below does not jump with each turn.
    implicitHeight: Math.max(44, column.implicitHeight + (panel.finished || paused ? 2 * Theme.space : 2 * Theme.spaceTiny))
    radius: panel.finished ? Theme.radiusLarge : Theme.radius + 2
    color: yourTurn ? Theme.accent : won ? Theme.felt : Theme.sunken

    ColumnLayout {
        id: column
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.space
        spacing: Theme.space

        RowLayout {
            spacing: 10

            VectorIcon {
                name: card.won ? "trophy" : card.panel.finished ? "flag" : card.yourTurn ? "play" : card.paused ? "pause" : "clock"
                size: card.panel.finished ? 24 : 18
                color: card.won ? Theme.accent : card.mutedInk
            }
            ColumnLayout {
                spacing: card.panel.finished ? 2 : 0

                PlainLabel {
                    objectName: "headline"
                    text: card.panel.headline
                    color: card.ink
                    // A long name must leave room for what is said of it.
                    font.pixelSize: text.length > 24 ? Theme.fontBody : card.panel.finished ? 19 : 16
                    font.bold: true
                    wrapMode: Text.Wrap
                    maximumLineCount: 6
                    Layout.fillWidth: true
                }
                PlainLabel {
                    objectName: "detail"
                    visible: text !== ""
                    text: card.panel.detail
                    color: card.mutedInk
                    font.pixelSize: Theme.fontSmall
                    wrapMode: Text.Wrap
                    maximumLineCount: 5
                    Layout.fillWidth: true
                }
            }
        }

        ActionButton {
            readonly property var offered: card.panel.can_offer.find(button => button.kind === "resume")

            objectName: "resume"
            visible: offered !== undefined
            enabled: offered?.enabled ?? false
            text: offered?.label ?? ""
            kind: ActionButton.Primary
            iconName: "play"
            focusPolicy: Qt.TabFocus
            Layout.fillWidth: true
            onClicked: card.table.askOffer("resume")
        }
        ActionButton {
            readonly property bool agreed: card.panel.rematch === "agreed"

            objectName: "rematch"
            visible: card.panel.rematch !== ""
            text: agreed ? qsTr("Cancel rematch") : qsTr("Rematch")
            kind: agreed ? ActionButton.Secondary : ActionButton.Primary
            iconName: agreed ? "close" : "refresh"
            focusPolicy: Qt.TabFocus
            Layout.fillWidth: true
            onClicked: card.table.askRematch(!agreed)
        }
        PlainLabel {
            objectName: "rematchNote"
            visible: text !== ""
            text: card.panel.rematch_note
            color: card.mutedInk
            font.pixelSize: Theme.fontSmall
            wrapMode: Text.Wrap
            maximumLineCount: 6
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }
    }
}
