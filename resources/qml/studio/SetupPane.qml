import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import "../launcher/controls"

Flickable {
    id: pane

    required property Session session
    readonly property var view: session.view
    readonly property var players: Array.from(view.seats).filter(tile => tile.seat >= 0)
    readonly property list<int> counts: view.playerCounts
    readonly property list<int> paces: [50, 250, 700, 2000]
    readonly property list<int> latencies: [0, 50, 150, 500, 2000]

    // The next one that the game allows, in the direction of the change.
    function allowedCount(wanted: int): int {
        const ordered = wanted < view.players ? Array.from(counts).reverse() : Array.from(counts);
        return ordered.find(count => wanted < view.players ? count <= wanted : count >= wanted) ?? ordered.pop();
    }
    function giveToBots(byHand: int): void {
        const seats = players.map(tile => tile.seat);
        session.ask("SetPlayer", { seats: seats.slice(0, byHand), bot_level: null });
        session.ask("SetPlayer", { seats: seats.slice(byHand), bot_level: "" });
    }

    contentHeight: column.height + 2 * Theme.space
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollMark {}

    ColumnLayout {
        id: column
        x: Theme.space
        y: Theme.space
        width: pane.width - 2 * x - Theme.spaceTiny
        spacing: Theme.spaceSmall

        ChoiceRow {
            objectName: "bots"
            visible: pane.view.botLevels.length > 0
            label: qsTr("Bots play")
            options: [qsTr("No seat"), qsTr("All but the first"), qsTr("Every seat")]
            current: [pane.players.length, 1, 0].findIndex(byHand => pane.players.every((tile, place) => tile.bot === place >= byHand))
            otherText: qsTr("Some seats")
            onPicked: index => pane.giveToBots([pane.players.length, 1, 0][index])
        }
        ChoiceRow {
            objectName: "pace"
            visible: pane.view.botLevels.length > 0
            label: qsTr("Bots wait")
            options: pane.paces.map(milliseconds => qsTr("%1 s").arg(milliseconds / 1000))
            current: pane.paces.indexOf(pane.view.paceMs)
            onPicked: index => pane.session.ask("SetPace", { milliseconds: pane.paces[index] })
        }
        ChoiceRow {
            objectName: "latency"
            label: qsTr("Latency")
            options: pane.latencies.map(milliseconds => milliseconds ? qsTr("%1 ms each way").arg(milliseconds) : qsTr("None"))
            current: pane.latencies.indexOf(pane.view.latencyMs)
            onPicked: index => pane.session.ask("SetLatency", { milliseconds: pane.latencies[index] })
        }
        Rule {
            Layout.topMargin: Theme.spaceTiny
            Layout.bottomMargin: Theme.spaceTiny
        }
        TwoLines {
            title: qsTr("This game")
            detail: qsTr("A change starts a new branch.")
        }
        FormRow {
            id: playersRow
            label: qsTr("Players")

            Stepper {
                objectName: "players"
                label: playersRow.label
                value: pane.view.players
                from: pane.counts[0] ?? 0
                to: pane.counts[pane.counts.length - 1] ?? 0
                Layout.preferredWidth: playersRow.controlWidth
                onCommitted: text => pane.session.ask("NewGame", { players: pane.allowedCount(parseInt(text) || value) })
            }
        }
        FormRow {
            id: seedRow
            visible: !pane.view.bare
            label: qsTr("Seed")

            ValueBox {
                objectName: "seed"
                value: pane.view.seed
                implicitWidth: seedRow.controlWidth
                Accessible.name: seedRow.label
                onCommitted: text => pane.session.ask("NewGame", { seed: text })
            }
        }
        SettingsForm {
            form: pane.session.form
        }
    }
}
