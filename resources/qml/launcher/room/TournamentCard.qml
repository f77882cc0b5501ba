pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// What is being played and when it goes on, or who has won.
FeltCard {
    id: card

    readonly property var tournament: App.room.view.tournament
    readonly property var shown: tournament.view

    objectName: "tournament"
    padding: 14

    RowLayout {
        spacing: Theme.space

        Item {
            implicitWidth: 48 + 22 * Math.max(0, winners.count - 1)
            implicitHeight: 48

            Repeater {
                id: winners
                model: card.shown.winners.slice(0, 3)

                Avatar {
                    required property var modelData
                    required property int index

                    x: 22 * index
                    name: modelData.name
                    avatar: modelData.avatar
                    size: 48
                    border.width: 2
                    border.color: Theme.accent
                }
            }
            Rectangle {
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                anchors.margins: winners.count ? -4 : 0
                width: winners.count ? 24 : 48
                height: width
                radius: width / 2
                color: Theme.accent

                VectorIcon {
                    anchors.centerIn: parent
                    name: "trophy"
                    size: parent.width * 0.58
                    color: Theme.accentInk
                }
            }
        }
        ColumnLayout {
            spacing: 2

            Heading {
                objectName: "tournamentTitle"
                text: card.shown.finished ? card.shown.outlook : card.shown.round
                color: Theme.feltInk
                font.pixelSize: 20
                wrapMode: Text.Wrap
                maximumLineCount: 4
            }
            Caption {
                text: card.shown.gameName + " · " + card.shown.format
                color: Theme.mutedFeltInk
                wrapMode: Text.Wrap
            }
        }
        ColumnLayout {
            objectName: "countdown"
            visible: card.shown.secondsLeft > 0
            spacing: 0
            Layout.fillWidth: false

            PlainLabel {
                text: qsTr("Starts in")
                color: Theme.mutedFeltInk
                font.pixelSize: Theme.fontSmall
                Layout.alignment: Qt.AlignHCenter
            }
            PlainLabel {
                text: Math.floor(card.shown.secondsLeft / 60) + ":" + String(card.shown.secondsLeft % 60).padStart(2, "0")
                color: Theme.accent
                font.pixelSize: Theme.fontTitle
                font.bold: true
                horizontalAlignment: Text.AlignHCenter
                Layout.minimumWidth: 64
                Layout.alignment: Qt.AlignHCenter
            }
        }
        IconButton {
            objectName: "tournamentHowToPlay"
            visible: card.shown.underWay && App.room.view.hasHowToPlay && App.room.view.gameId === card.shown.gameId
            iconName: "info"
            text: qsTr("How to play")
            ink: Theme.feltInk
            Layout.rightMargin: -Theme.spaceSmall
            onClicked: App.room.showHowToPlay()
        }
        IconButton {
            objectName: "tournamentMenu"
            visible: menu.options.length > 0
            iconName: "more"
            text: qsTr("Leave or end the tournament")
            ink: Theme.feltInk
            onClicked: menu.open()

            ChoiceList {
                id: menu
                options: [card.shown.contending && qsTr("Leave the tournament"), card.shown.canEnd && qsTr("End the tournament")].filter(Boolean)
                onOptionsChanged: close()
                onPicked: index => index === 0 && card.shown.contending ? card.tournament.leave() : card.tournament.end()
            }
        }
        IconButton {
            objectName: "hideResults"
            visible: !card.shown.underWay
            iconName: "close"
            text: qsTr("Hide the results")
            ink: Theme.feltInk
            onClicked: card.tournament.setInSight(false)
        }
    }
}
