import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// The way to a new tournament, and back to the results of the last.
Card {
    id: card

    readonly property var setup: App.room.view.tournamentSetup
    readonly property var last: App.room.view.tournament
    readonly property bool hasResults: last.view.exists && !last.view.inSight && App.room.view.phase !== "running"

    visible: setup.view.offered || hasResults
    padding: 14

    RowLayout {
        spacing: 10

        VectorIcon {
            name: "trophy"
            size: 24
            color: Theme.accentText
        }
        TwoLines {
            title: qsTr("Tournament")
            detail: card.hasResults ? card.last.view.outlook : qsTr("A knockout or a round robin, two to a table.")
            detailWrapMode: Text.Wrap
        }
        ActionButton {
            objectName: "showResults"
            visible: card.hasResults
            kind: ActionButton.Quiet
            ink: Theme.accentText
            text: qsTr("Results")
            onClicked: card.last.setInSight(true)
        }
        ActionButton {
            objectName: "newTournament"
            visible: card.setup.view.offered
            text: qsTr("Set up")
            Accessible.name: qsTr("Set up a tournament")
            onClicked: card.setup.open()

            Loader {
                readonly property bool wanted: card.setup.view.asking
                onWantedChanged: source = "TournamentSheet.qml"
            }
        }
    }
}
