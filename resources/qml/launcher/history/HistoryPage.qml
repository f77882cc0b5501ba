import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var history: App.history.view

    component Filter: Chooser {
        required property string all
        required property var names
        required property int chosen

        options: [all].concat(names)
        current: chosen + 1
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }

    widest: 960

    RowLayout {
        IconButton {
            objectName: "back"
            iconName: "back"
            text: qsTr("Back to your profile")
            onClicked: App.shell.go("profile")
        }
        PageTitle {
            text: qsTr("History")
        }
        ActionButton {
            objectName: "forgetPlace"
            visible: page.history.canForget
            kind: ActionButton.Quiet
            ink: Theme.danger
            iconName: "trash"
            text: qsTr("Forget these games")
            onClicked: App.history.forgetPlace()
        }
    }
    RowLayout {
        visible: page.history.total.played > 0
        spacing: Theme.spaceSmall

        Filter {
            objectName: "gameFilter"
            label: qsTr("Game")
            all: qsTr("All games")
            names: page.history.gameNames
            chosen: page.history.game
            onPicked: index => App.history.showGame(index - 1)
        }
        Filter {
            objectName: "personFilter"
            visible: names.length > 0
            label: qsTr("Person")
            all: qsTr("With anyone")
            names: page.history.personNames
            chosen: page.history.person
            onPicked: index => App.history.showPerson(index - 1)
        }
        Filter {
            objectName: "placeFilter"
            label: qsTr("Where")
            all: qsTr("Anywhere")
            names: page.history.placeNames
            chosen: page.history.place
            onPicked: index => App.history.showPlace(index - 1)
        }
    }
    RowLayout {
        visible: page.history.games.count > 0
        spacing: 16

        SummaryCard {
            Layout.preferredWidth: 2
            Layout.fillHeight: true
        }
        Card {
            visible: page.history.points.length > 2
            Layout.preferredWidth: 3
            Layout.fillHeight: true

            HistoryChart {
                objectName: "chart"
                points: page.history.points
                label: page.history.ratedAt ? qsTr("Rating, game by game") + " · " + page.history.ratedAt : qsTr("Wins less losses, game by game")
            }
        }
    }
    Card {
        GameList {}
        ActionButton {
            objectName: "showOlder"
            visible: page.history.hasOlder
            kind: ActionButton.Quiet
            ink: Theme.accentText
            text: qsTr("Show older games")
            Layout.alignment: Qt.AlignHCenter
            onClicked: App.history.showOlder()
        }
    }
}
