import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Card {
    objectName: "tally"
    // A tournament's own standings would differ from it, and confuse.
    visible: App.room.view.tally.count > 0 && !App.room.view.tournament.view.underWay
    padding: 14
    spacing: Theme.spaceTiny

    RowLayout {
        ColumnLayout {
            spacing: 0

            Heading {
                text: qsTr("Tally")
            }
            Caption {
                text: qsTr("Every game in this room counts.")
                wrapMode: Text.Wrap
            }
        }
        ActionButton {
            objectName: "clearTally"
            visible: App.room.view.isHost
            kind: ActionButton.Quiet
            ink: Theme.accentText
            text: qsTr("Clear")
            Accessible.name: qsTr("Clear the tally")
            onClicked: App.room.clearTally()
        }
    }
    ScoreTable {
        rows: App.room.view.tally
    }
}
