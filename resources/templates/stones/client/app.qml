pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// Draws `cavoke.view` and answers with `cavoke.sendMove`. The window adds the players and the chat.
TableFelt {
    id: game

    readonly property list<int> rows: cavoke.view?.rows ?? []
    // On a phone held sideways the caption goes beside the stones, which need the height.
    readonly property real unit: Math.min(width / (rows.length + 1.5), height / (rows.length + (phoneSideways ? 0.4 : 2.5)), 120)
    // The stone under the mouse or the keyboard's cursor. It goes with all those to its right.
    property int row: -1
    property int column: 0
    readonly property int count: cavoke.myTurn ? Math.max(0, (rows[row] ?? 0) - column) : 0

    function pointAt(newRow: int, newColumn: int) {
        row = Math.max(0, Math.min(newRow, rows.length - 1));
        column = Math.max(0, Math.min(newColumn, rows[row] - 1));
    }

    function goToNextFilledRow(step: int) {
        let next = Math.max(0, row + step);
        while (rows[next] === 0)
            next += step;
        if (rows[next])
            pointAt(next, column);
    }

    function take() {
        if (count > 0)
            cavoke.sendMove(row + " " + count);
    }

    // A finger cannot hover, so its first tap shows what a second would take.
    function tap(newRow: int, newColumn: int) {
        const isShown = !Theme.touch || (row === newRow && column === newColumn);
        pointAt(newRow, newColumn);
        if (isShown)
            take();
    }

    function caption(): string {
        if (cavoke.result)
            return cavoke.result.winners.includes(cavoke.seat) ? "You win" : "Game over";
        if (count > 0)
            return (Theme.touch ? "Tap again to take " : "Take ") + count;
        return cavoke.myTurn ? "Take stones from one row" : "The last stone wins";
    }

    focus: true
    Keys.onUpPressed: goToNextFilledRow(-1)
    Keys.onDownPressed: goToNextFilledRow(1)
    Keys.onLeftPressed: pointAt(row, column - 1)
    Keys.onRightPressed: pointAt(row, column + 1)
    Keys.onSpacePressed: take()

    PlainLabel {
        objectName: "caption"
        x: Theme.space
        y: game.phoneSideways ? (game.height - height) / 2 : stones.y - height - game.unit * 0.27
        width: (game.phoneSideways ? stones.x : game.width) - 2 * x
        text: game.caption()
        color: Theme.feltInk
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        font.pixelSize: Math.max(Theme.fontHeading, game.unit * 0.3)
        font.bold: true
    }
    Column {
        id: stones
        anchors.centerIn: parent
        anchors.verticalCenterOffset: game.phoneSideways ? 0 : game.unit * 0.3
        spacing: game.unit * 0.12

        Repeater {
            model: game.rows.length

            Row {
                id: line
                required property int index
                anchors.horizontalCenter: parent.horizontalCenter

                Repeater {
                    model: line.index + 2

                    Stone {
                        required property int index
                        objectName: "stone" + line.index + index
                        width: game.unit
                        present: index < game.rows[line.index]
                        chosen: game.count > 0 && game.row === line.index && index >= game.column
                        onPointed: game.pointAt(line.index, index)
                        onClicked: game.tap(line.index, index)
                    }
                }
            }
        }
    }
}
