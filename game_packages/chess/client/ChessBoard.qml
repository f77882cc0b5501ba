import QtQuick
import Cavoke
import "pieces.mjs" as Pieces

// The position, in the player's own colours, with the moves that the rules allow.
TableBoard {
    id: board

    // Light squares, dark squares and the frame.
    readonly property list<color> paints: ({
            Green: ["#efebd3", "#6f9a73", "#33513b"],
            Blue: ["#e6ecf0", "#7c9db8", "#324a60"]
        })[cavoke.preferences.board] ?? ["#f0dcb8", "#b5825a", "#5d3a22"]
    readonly property var names: ({
            P: qsTr("white pawn"), N: qsTr("white knight"), B: qsTr("white bishop"),
            R: qsTr("white rook"), Q: qsTr("white queen"), K: qsTr("white king"),
            p: qsTr("black pawn"), n: qsTr("black knight"), b: qsTr("black bishop"),
            r: qsTr("black rook"), q: qsTr("black queen"), k: qsTr("black king")
        })

    function cellsOf(uci: string): var {
        return [cellOf(uci.slice(0, 2)), cellOf(uci.slice(2, 4))];
    }

    pieces: cavoke.view.board
    moves: cavoke.legalMoves.map(uci => {
        const [from, to] = cellsOf(uci);
        return {from, to, uci};
    })
    lastMove: cavoke.view.last ? cellsOf(cavoke.view.last.uci) : []
    alarms: cavoke.view.check ? [cellOf(cavoke.view.check)] : []
    coordinates: cavoke.preferences.coordinates ?? true
    showsMoves: cavoke.preferences.marks ?? true
    lightColor: Qt.darker(paints[0], Theme.dark ? 1.1 : 1)
    darkColor: Qt.darker(paints[1], Theme.dark ? 1.1 : 1)
    frameColor: paints[2]
    describe: piece => names[piece]
    face: TableArt {
        required property string piece

        x: 50
        y: 49
        layers: Pieces.drawing(piece, 94)
    }
}
