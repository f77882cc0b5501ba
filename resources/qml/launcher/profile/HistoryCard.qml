pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Card {
    id: card

    readonly property var records: App.records.view

    RowLayout {
        Heading {
            text: qsTr("History")
        }
        Chooser {
            visible: card.records.gameNames.length > 1
            label: qsTr("Game")
            options: [qsTr("All games")].concat(card.records.gameNames)
            current: card.records.shownGame + 1
            Layout.maximumWidth: 200
            onPicked: index => App.records.showGame(index - 1)
        }
    }
    HistoryChart {
        visible: points.length > 2
        points: card.records.points
        label: card.records.pointsAreRatings ? qsTr("Rating, game by game") : qsTr("Wins less losses, game by game")
    }
    Repeater {
        model: card.records.history

        RowLayout {
            id: row

            required property var entry
            readonly property string company: !entry.partners ? entry.opponents : entry.opponents ? qsTr("With %1 against %2").replace(/%[12]/g, mark => mark === "%1" ? entry.partners : entry.opponents) : qsTr("With %1").arg(entry.partners)

            objectName: "historyEntry"
            spacing: 10

            Badge {
                tone: row.entry.outcome === "win" ? Theme.success : row.entry.outcome === "loss" ? Theme.danger : Theme.mutedText
                text: ({
                        "win": qsTr("Won"),
                        "loss": qsTr("Lost"),
                        "draw": qsTr("Draw")
                    })[row.entry.outcome] ?? qsTr("Played")
                Layout.minimumWidth: 56
            }
            TwoLines {
                title: [row.entry.gameName, row.entry.reason].filter(Boolean).join(" · ")
                detail: [new Date(row.entry.finishedAt * 1000).toLocaleString(Qt.locale(), "d MMM, hh:mm"), row.company].filter(Boolean).join(" · ")
                detailWrapMode: row.entry.partners ? Text.Wrap : Text.NoWrap
            }
            ColumnLayout {
                visible: row.entry.score !== "" || row.entry.rank > 0
                spacing: 1
                Layout.fillWidth: false

                PlainLabel {
                    visible: text !== ""
                    text: row.entry.score
                    font.bold: true
                    Layout.alignment: Qt.AlignRight
                    Accessible.name: qsTr("Score: %1").arg(text)
                }
                Caption {
                    text: row.entry.rank > 0 ? qsTr("Place %1").arg(row.entry.rank) : ""
                }
            }
            IconButton {
                objectName: "replay"
                iconName: "play"
                iconOnly: card.width < 440
                text: qsTr("Replay")
                onClicked: App.records.replay(row.entry.sessionId, row.entry.gameName)
            }
        }
    }
    ActionButton {
        visible: card.records.hasOlder
        kind: ActionButton.Quiet
        ink: Theme.accentText
        text: qsTr("Show older games")
        Layout.alignment: Qt.AlignHCenter
        onClicked: App.records.showOlder()
    }
}
