pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

// How the game stands, who is playing, the moves and the chat.
Item {
    id: side

    required property var table
    readonly property var panel: table.panel

    signal collapsed
    signal preferencesWanted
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
                objectName: "preferences"
                visible: side.table.preferences !== null
                text: qsTr("Preferences")
                iconName: "settings"
                onClicked: side.preferencesWanted()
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
            id: seats
            cards: side.panel.seats
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.maximumHeight: implicitHeight
            onChosen: seat => side.table.switchSeat(seat)
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            // In a small window they give way to an offer.
            Layout.minimumHeight: offer.visible ? 0 : talk.hasChat ? 109 : talk.hasLog ? 80 : 0

            LogAndChat {
                id: talk
                visible: height >= 80
                anchors.fill: parent
                table: side.table
                roomy: side.height - seats.implicitHeight >= 560
            }
        }

        OfferCard {
            id: offer
            table: side.table
            Layout.fillWidth: true
        }
        ButtonPair {
            visible: side.panel.can_offer.length > 0
            room: side.width - 2 * Theme.space
            Layout.bottomMargin: -Theme.spaceSmall

            Repeater {
                model: ["draw", "takeback"]

                ActionButton {
                    required property string modelData

                    objectName: modelData
                    visible: text !== ""
                    text: side.panel.can_offer.find(button => button.kind === modelData)?.label ?? ""
                    // Two in a narrow panel have room only for their words.
                    iconName: side.width < 280 && side.panel.can_offer.length > 1 ? "" : modelData === "draw" ? "equal" : "undo"
                    horizontalPadding: Theme.spaceTiny
                    focusPolicy: Qt.TabFocus
                    Layout.fillWidth: true
                    onClicked: side.table.askOffer(modelData)
                }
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
        ButtonPair {
            visible: side.panel.back_label !== "" || side.panel.can_save
            room: side.width - 2 * Theme.space

            ActionButton {
                objectName: "back"
                visible: side.panel.back_label !== ""
                text: side.panel.back_label
                iconName: save.visible && side.width < 280 ? "" : "back"
                horizontalPadding: Theme.spaceSmall
                focusPolicy: Qt.TabFocus
                Layout.fillWidth: true
                onClicked: side.table.goBack()
            }
            ActionButton {
                id: save
                objectName: "save"
                visible: side.panel.can_save
                text: qsTr("Save…")
                iconName: "save"
                horizontalPadding: Theme.spaceSmall
                focusPolicy: Qt.TabFocus
                Layout.fillWidth: true
                onClicked: side.table.askSave()
            }
        }
    }
}
