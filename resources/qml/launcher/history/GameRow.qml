pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// One game. It unfolds to show everyone who played.
ColumnLayout {
    id: row

    required property var entry
    property bool unfolded: false
    property bool wide: false
    readonly property date finished: new Date(entry.finishedAt * 1000)
    readonly property string when: finished.toLocaleString(Qt.locale(), finished.getFullYear() === new Date().getFullYear() ? qsTr("d MMM, hh:mm") : qsTr("d MMM yyyy"))
    readonly property string company: !entry.partners ? entry.opponents : entry.opponents ? qsTr("With %1 against %2").replace(/%[12]/g, mark => mark === "%1" ? entry.partners : entry.opponents) : qsTr("With %1").arg(entry.partners)

    signal toggled

    objectName: "historyEntry"
    spacing: Theme.spaceSmall

    RowLayout {
        spacing: 10

        TapHandler {
            onTapped: row.toggled()
        }
        Loader {
            active: row.wide
            visible: active
            Layout.preferredWidth: 64
            Layout.preferredHeight: 40

            sourceComponent: Cover {
                name: row.entry.gameName
                source: App.catalog.view.covers[row.entry.gameId] ?? ""
                corner: 6
            }
        }
        Badge {
            tone: row.entry.outcome === "win" ? Theme.success : row.entry.outcome === "loss" ? Theme.danger : Theme.mutedText
            text: ({
                    "win": qsTr("Won"),
                    "loss": qsTr("Lost"),
                    "draw": qsTr("Draw"),
                    "unfinished": qsTr("Unfinished")
                })[row.entry.outcome] ?? qsTr("Played")
            Layout.minimumWidth: 56
        }
        TwoLines {
            title: [row.entry.gameName, row.wide ? row.entry.ending : ""].filter(Boolean).join(" · ")
            detail: [row.when, row.company].filter(Boolean).join(" · ")
            detailWrapMode: row.entry.partners ? Text.Wrap : Text.NoWrap
        }
        ColumnLayout {
            visible: row.entry.score !== "" || (row.wide && row.entry.rank > 0)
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
                text: row.wide && row.entry.rank > 0 ? qsTr("Place %1").arg(row.entry.rank) : ""
                horizontalAlignment: Text.AlignRight
            }
        }
        ColumnLayout {
            visible: row.entry.ratingChange !== ""
            spacing: 1
            Layout.fillWidth: false
            Layout.minimumWidth: row.wide ? 44 : 0

            PlainLabel {
                objectName: "ratingChange"
                text: row.entry.ratingChange
                color: text.startsWith("+") ? Theme.success : Theme.danger
                font.bold: true
                Layout.alignment: Qt.AlignRight
                Accessible.name: qsTr("Rating change: %1").arg(text)
            }
            Caption {
                text: row.entry.rating
                horizontalAlignment: Text.AlignRight
                Accessible.name: qsTr("Rating: %1").arg(text)
            }
        }
        RowLayout {
            spacing: 0
            Layout.fillWidth: false

            IconButton {
                objectName: "replay"
                enabled: row.entry.canReplay
                iconName: "play"
                text: qsTr("Replay")
                onClicked: App.history.replay(row.entry.sessionId)
            }
            IconButton {
                objectName: "playAgain"
                visible: row.wide
                iconName: "refresh"
                text: qsTr("Play again")
                onClicked: App.history.playAgain(row.entry.sessionId)
            }
            IconButton {
                objectName: "unfold"
                iconName: row.unfolded ? "up" : "down"
                text: row.unfolded ? qsTr("Hide details") : qsTr("Show details")
                onClicked: row.toggled()
            }
        }
    }
    Loader {
        active: row.unfolded
        visible: active
        Layout.fillWidth: true

        sourceComponent: GameDetails {
            game: row.entry
        }
    }
}
