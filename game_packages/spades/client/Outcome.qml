import QtQuick
import Cavoke

// The score sheet, after each deal and at the end.
TableResult {
    id: outcome

    required property Game game
    readonly property bool between: game.view.phase === "scored" && !cavoke.result
    readonly property var awaited: cavoke.players.filter(player => !game.view.ready.includes(player.seat)).map(player => player.name)

    shown: (game.scored || !!cavoke.result) && !game.lingering
    rows: []
    actionText: between && cavoke.myTurn ? qsTr("Next deal") : ""
    onAccepted: cavoke.sendMove("next")

    Binding {
        when: outcome.between
        outcome.title: qsTr("Deal %1 is over").arg(outcome.game.view.sheet.length)
        outcome.subtitle: cavoke.myTurn ? qsTr("The first team to %1 points wins.").arg(outcome.game.view.target) : qsTr("Waiting for %1").arg(outcome.awaited.join(", "))
    }
    Sheet {
        width: parent.width
        height: Math.min(implicitHeight, Math.max(150, outcome.height - 215))
        game: outcome.game
        currentRound: outcome.between ? rounds.length - 1 : -1
    }
}
