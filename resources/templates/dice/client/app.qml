import QtQuick
import QtQuick.Layouts
import Cavoke

// Draws `cavoke.view` and answers with `cavoke.sendMove`. The window adds the players and the log.
TableFelt {
    id: game

    readonly property var sheet: cavoke.players.map(player => cavoke.view.sheet[player.seat])
    readonly property bool mayScore: cavoke.legalMoves.includes("score")
    readonly property var loose: [0, 1, 2, 3, 4].filter(die => !dice.selection.includes(die))
    // The move that throws the dice that are not held.
    readonly property string throwing: mayScore ? "throw " + loose.map(die => die + 1).join(" ") : "throw"

    function play(move: string) {
        if (cavoke.legalMoves.includes(move))
            cavoke.sendMove(move);
    }

    onMayScoreChanged: dice.selection = []
    Keys.onPressed: event => {
        if (event.key === Qt.Key_S)
            play("score");
    }

    // On a phone held sideways the dice go beside the scores.
    GridLayout {
        anchors.centerIn: parent
        columns: game.phoneSideways ? 2 : 1
        width: Math.min(parent.width - 2 * Theme.spaceLarge, game.phoneSideways ? 780 : 460)
        height: Math.min(game.phoneSideways ? 280 : implicitHeight, parent.height - 2 * Theme.spaceLarge)
        rowSpacing: Theme.spaceLarge
        columnSpacing: Theme.spaceHuge

        TableScoreSheet {
            columns: cavoke.players
            rounds: Array.from({length: cavoke.view.rounds}, (_, round) => game.sheet.map(points => points[round] ?? null))
            currentRound: Math.min(...game.sheet.map(points => points.length))
            ownColumn: cavoke.players.findIndex(player => player.seat === cavoke.seat)
            Layout.rowSpan: game.phoneSideways ? 2 : 1
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
        TableDice {
            id: dice
            objectName: "die"
            focus: true
            dieSize: Math.min(72, game.width / (game.phoneSideways ? 14 : 7))
            values: cavoke.view.dice
            interactive: cavoke.myTurn
            multiSelect: true
            onAccepted: game.play(cavoke.view.throws_left ? game.throwing : "score")
            Layout.alignment: Qt.AlignHCenter | Qt.AlignBottom
        }
        RowLayout {
            spacing: Theme.space
            Layout.alignment: Qt.AlignHCenter | Qt.AlignTop

            ActionButton {
                objectName: "throw"
                enabled: cavoke.legalMoves.includes(game.throwing)
                text: qsTr("Throw (%1 left)").arg(cavoke.view.throws_left)
                iconName: "dice"
                kind: ActionButton.Primary
                focusPolicy: Qt.TabFocus
                onClicked: game.play(game.throwing)
            }
            ActionButton {
                objectName: "score"
                enabled: game.mayScore
                text: game.mayScore && !dice.rolling ? qsTr("Score %1").arg(cavoke.view.points) : qsTr("Score")
                focusPolicy: Qt.TabFocus
                onClicked: game.play("score")
                Layout.preferredWidth: 110
            }
        }
    }
    TableEvents {
        events: cavoke.view.events
        seat: cavoke.seat
        onHappened: event => dice.roll(event.thrown)
        onJumped: dice.stop()
    }
    TableResult {
        objectName: "result"
        shown: !!cavoke.result
    }
}
