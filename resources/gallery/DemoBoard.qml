import QtQuick
import Cavoke

// A board and two clocks. The sides take turns to step forwards, or to jump and take.
Item {
    id: demo

    readonly property string opening: ".b.b.b.bb.b.b.b..b.b.b.b" + ".".repeat(16) + "w.w.w.w..w.w.w.ww.w.w.w."
    property var cells: opening.split("")
    property int turn: 0

    function movesFrom(from: int, side: int): var {
        const [column, forwards] = [from % 8, turn === 0 ? -8 : 8];
        const [next, beyond] = [from + forwards + side, from + 2 * (forwards + side)];
        if (cells[from] !== "wb"[turn] || column + side < 0 || column + side > 7)
            return [];
        if (cells[next] === ".")
            return [{from, to: next}];
        return cells[next] === "bw"[turn] && cells[beyond] === "." && beyond % 8 === column + 2 * side ? [{from, to: beyond, over: next}] : [];
    }
    function play(move: var): void {
        cells = cells.map((piece, cell) => cell === move.to ? cells[move.from] : cell === move.from || cell === move.over ? "." : piece);
        board.lastMove = [move.from, move.to];
        turn = 1 - turn;
        white.clocks = {0: {seconds: white.seconds, running: turn === 0}, 1: {seconds: red.seconds, running: turn === 1}};
    }

    Row {
        id: bar
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.space
        spacing: Theme.spaceSmall

        TableClock {
            id: white
            seat: 0
            clocks: ({0: {seconds: 60, running: false}, 1: {seconds: 60, running: false}})
        }
        TableClock {
            id: red
            seat: 1
            clocks: white.clocks
        }
        ActionButton {
            text: qsTr("Flip")
            iconName: "refresh"
            focusPolicy: Qt.TabFocus
            onClicked: board.flipped = !board.flipped
        }
    }
    TableBoard {
        id: board
        objectName: "board"
        anchors { fill: parent; margins: Theme.space; topMargin: bar.height + 2 * Theme.space }
        focus: true
        coordinates: true
        pieces: demo.cells
        colors: ({w: "#f6efe0", b: "#b5432e"})
        describe: piece => piece === "w" ? qsTr("white") : qsTr("red")
        moves: demo.cells.reduce((found, _, from) => found.concat(demo.movesFrom(from, -1), demo.movesFrom(from, 1)), [])
        onChosen: move => demo.play(move)
    }
}
