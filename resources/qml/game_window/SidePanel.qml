import QtQuick
import QtQuick.Layouts
import Cavoke

// How the game stands, who is playing, and the chat.
Item {
    id: side

    required property var table
    readonly property var panel: table.panel
    readonly property bool hasChat: table.chat !== null

    signal collapsed
    signal keyboardReleased

    Keys.onEscapePressed: keyboardReleased()

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.space
        spacing: Theme.space

        RowLayout {
            spacing: 0

            PlainLabel {
                text: side.panel.title
                font.pixelSize: Theme.fontHeading
                font.bold: true
                leftPadding: Theme.spaceTiny
                Layout.fillWidth: true
            }
            PanelButton {
                objectName: "collapsePanel"
                text: qsTr("Hide the panel")
                iconName: "right"
                onClicked: side.collapsed()
            }
        }

        StatusCard {
            table: side.table
            Layout.fillWidth: true
        }

        SeatList {
            cards: side.panel.seats
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.maximumHeight: implicitHeight
            onChosen: seat => side.table.switchSeat(seat)
        }

        Rectangle {
            visible: side.hasChat
            implicitHeight: 1
            color: Theme.border
            Layout.fillWidth: true
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: side.hasChat ? 96 : 0

            ChatPane {
                objectName: "chat"
                visible: side.hasChat
                anchors.fill: parent
                lines: side.table.chat ?? []
                onSent: text => side.table.say(text)
            }
        }

        // In one row, so that the chat does not jump with each turn.
        RowLayout {
            visible: side.panel.can_resign
            spacing: 0

            PanelButton {
                id: resign

                readonly property real labelledWidth: implicitHeight + 2 * Theme.spaceSmall + resignText.width

                objectName: "resign"
                text: qsTr("Resign…")
                iconName: "flag"
                iconOnly: hurryButton.visible && hurryButton.implicitWidth + labelledWidth > side.width - 2 * Theme.space
                ink: Theme.mutedText
                onClicked: side.table.askResign()

                TextMetrics {
                    id: resignText
                    font: resign.font
                    text: resign.text
                }
            }
            Item {
                Layout.fillWidth: true
            }
            HurryButton {
                id: hurryButton
                objectName: "hurry"
                hurry: side.panel.hurry
                onClicked: side.table.askHurry(side.panel.hurry.how)
            }
        }
        ActionButton {
            objectName: "back"
            visible: side.panel.back_label !== ""
            text: side.panel.back_label
            iconName: "back"
            focusPolicy: Qt.TabFocus
            Layout.fillWidth: true
            onClicked: side.table.goBack()
        }
    }
}
