import QtQuick
import Cavoke
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var records: App.records.view

    widest: 1120

    PlayerCard {}
    Columns {
        main: [
            Card {
                visible: page.records.games.count === 0

                Notice {
                    id: notice

                    readonly property string problem: App.servers.view.problem || page.records.problem

                    busy: page.records.loading && !problem
                    iconName: problem ? "warning" : "trophy"
                    title: busy ? "" : problem ? qsTr("Your games did not load") : qsTr("No games yet")
                    text: busy ? "" : problem || qsTr("Finish a game and your results will show here.")

                    ActionButton {
                        objectName: "retry"
                        visible: notice.problem !== ""
                        kind: ActionButton.Primary
                        iconName: "refresh"
                        text: qsTr("Try again")
                        busy: App.servers.view.connecting
                        onClicked: App.servers.retry()
                    }
                    ActionButton {
                        visible: !page.records.loading && notice.problem === ""
                        text: qsTr("Find a game")
                        onClicked: App.shell.go("catalog")
                    }
                }
            },
            HistoryCard {
                visible: page.records.history.count > 0
            }
        ]
        side: [
            AccountCard {},
            Repeater {
                model: page.records.games

                Card {
                    id: game

                    required property var entry

                    objectName: "gameRecord"
                    title: entry.name

                    RecordFigures {
                        record: game.entry
                    }
                }
            }
        ]
    }
    PasswordSheet {}
}
