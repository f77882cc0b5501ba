pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

// What the table does not show: the moves, the chat and the rules, under a few lines on how the game stands.
Item {
    id: side

    required property var table
    readonly property var panel: table.panel

    signal collapsed
    signal preferencesWanted
    signal howToPlayWanted
    signal keyboardReleased

    Keys.onEscapePressed: keyboardReleased()

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.space
        anchors.topMargin: Theme.spaceTiny
        anchors.bottomMargin: back.visible || save.visible ? Theme.space : Theme.spaceSmall
        spacing: Theme.spaceSmall

        RowLayout {
            spacing: 0
            Layout.bottomMargin: -Theme.spaceTiny

            PanelButton {
                objectName: "openHowToPlay"
                text: qsTr("How to play")
                iconName: "help"
                iconOnly: false
                ink: Theme.accentText
                font.bold: true
                horizontalPadding: Theme.spaceSmall
                Layout.fillWidth: true
                Layout.maximumWidth: Math.ceil(implicitWidth)
                onClicked: side.howToPlayWanted()
            }
            Item {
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

        ActionButton {
            objectName: "nextGame"
            // An offer needs its room, and its answer first.
            visible: side.panel.games_waiting > 0 && !offer.visible
            kind: side.panel.mood === "turn" || side.panel.rematch === "open" ? ActionButton.Secondary : ActionButton.Primary
            text: qsTr("Next game (%1)").arg(side.panel.games_waiting)
            iconName: "last"
            implicitHeight: 34
            focusPolicy: Qt.TabFocus
            Layout.fillWidth: true
            onClicked: side.table.goToNextGame()
        }

        SeatStrip {
            id: strip
            cards: side.panel.seats
            finished: side.panel.finished
            Layout.fillWidth: true
        }
        SeatList {
            id: seats
            visible: strip.unfolded
            cards: side.panel.seats
            canBefriend: side.panel.can_befriend
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.maximumHeight: implicitHeight
            onChosen: seat => side.table.switchSeat(seat)
            onFriendWanted: seat => side.table.askFriend(seat)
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
                roomy: side.height - (seats.visible ? seats.implicitHeight : 0) >= 540
            }
        }

        OfferCard {
            id: offer
            table: side.table
            Layout.fillWidth: true
        }
        ButtonPair {
            id: offers

            readonly property var kinds: ["draw", "takeback"]
            readonly property var buttons: side.panel.can_offer.filter(button => kinds.includes(button.kind))

            visible: buttons.length > 0
            room: side.width - 2 * Theme.space
            Layout.bottomMargin: -Theme.spaceTiny

            Repeater {
                model: offers.kinds

                ActionButton {
                    required property string modelData
                    readonly property var offered: offers.buttons.find(button => button.kind === modelData)

                    objectName: modelData
                    visible: text !== ""
                    enabled: offered?.enabled ?? false
                    text: offered?.label ?? ""
                    // Two in a narrow panel have room only for their words.
                    iconName: side.width < 270 && offers.buttons.length > 1 ? "" : modelData === "draw" ? "equal" : "undo"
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
                iconOnly: hurryButton.visible && hurryButton.implicitWidth + labelledWidth + (pause.visible ? pause.implicitWidth : 0) > side.width - 2 * Theme.space
                ink: Theme.mutedText
                onClicked: side.table.askResign()

                TextMetrics {
                    id: resignText
                    font: resign.font
                    text: resign.text
                }
            }
            PanelButton {
                id: pause
                objectName: "pause"
                visible: side.panel.can_offer.some(button => button.kind === "pause")
                text: qsTr("Ask for a pause")
                iconName: "pause"
                ink: Theme.mutedText
                onClicked: side.table.askOffer("pause")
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
        PanelButton {
            objectName: "keepGame"
            visible: side.panel.can_keep
            text: qsTr("Keep this game")
            iconName: "plus"
            iconOnly: false
            ink: Theme.accentText
            Layout.fillWidth: true
            onClicked: side.table.askKeep()
        }
        ButtonPair {
            visible: side.panel.back_label !== "" || side.panel.can_save
            room: side.width - 2 * Theme.space

            ActionButton {
                id: back
                objectName: "back"
                visible: side.panel.back_label !== ""
                text: side.panel.back_label
                iconName: save.visible && side.width < 270 ? "" : "back"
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
