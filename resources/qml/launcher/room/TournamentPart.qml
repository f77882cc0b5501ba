pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// All that the room shows of a tournament.
ColumnLayout {
    id: part

    readonly property var tournament: App.room.view.tournament

    spacing: 16

    TournamentCard {}
    Card {
        visible: part.tournament.view.knockout
        padding: 14

        Bracket {}
    }
    Card {
        visible: !part.tournament.view.knockout
        padding: 14
        spacing: Theme.spaceSmall

        RowLayout {
            spacing: 2

            Heading {
                objectName: "shownRound"
                text: part.tournament.view.shownRound
            }
            IconButton {
                objectName: "earlierRound"
                enabled: part.tournament.view.hasEarlierRound
                iconName: "left"
                text: qsTr("Earlier round")
                onClicked: part.tournament.turnRound(-1)
            }
            IconButton {
                objectName: "laterRound"
                enabled: part.tournament.view.hasLaterRound
                iconName: "right"
                text: qsTr("Later round")
                onClicked: part.tournament.turnRound(1)
            }
        }
        Tiles {
            id: tiles
            narrowest: 180
            spacing: Theme.spaceSmall

            Repeater {
                model: part.tournament.view.matches

                MatchTile {
                    width: tiles.tileWidth
                }
            }
        }
    }
    Card {
        objectName: "standings"
        title: qsTr("Standings")
        padding: 14
        spacing: 0

        ScoreTable {
            rows: part.tournament.view.standings
            hasPoints: !part.tournament.view.knockout
        }
    }
}
