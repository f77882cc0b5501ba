import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// The table scrolls; the way to start and the chat stay in sight.
Item {
    id: page

    readonly property var room: App.room.view
    readonly property var tournament: room.tournament.view

    HowToPlaySheet {}
    ScrollPage {
        visible: page.room.ending !== ""
        anchors.fill: parent

        Notice {
            objectName: "roomEnded"
            iconName: "leave"
            title: qsTr("You are no longer in this room")
            text: page.room.ending
            Layout.topMargin: page.height / 5

            ActionButton {
                kind: ActionButton.Primary
                text: qsTr("Back to the games")
                onClicked: App.shell.go("catalog")
            }
        }
    }
    RowLayout {
        visible: page.room.ending === ""
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, 1320)
        height: parent.height
        spacing: 0

        ColumnLayout {
            spacing: 0

            ScrollPage {
                id: table
                Layout.fillWidth: true
                Layout.fillHeight: true

                RoomHeader {}
                Loader {
                    visible: page.tournament.inSight
                    source: visible ? "TournamentPart.qml" : ""
                    Layout.fillWidth: true
                    onLoaded: table.scrollTo(0)
                }
                InviteCard {}
                SeatsCard {
                    visible: !page.tournament.underWay
                }
                TallyCard {}
                TournamentOffer {}
                OptionsCard {}
            }
            StartBar {
                Layout.leftMargin: table.margin
                Layout.rightMargin: table.margin
                Layout.bottomMargin: table.margin
                Layout.topMargin: Theme.spaceSmall
            }
        }
        PeopleCard {
            Layout.fillWidth: false
            Layout.fillHeight: true
            Layout.preferredWidth: page.width < 860 ? 224 : 320
            Layout.margins: table.margin
            Layout.leftMargin: 0
        }
    }
}
