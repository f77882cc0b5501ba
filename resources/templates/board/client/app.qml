import QtQuick
import Cavoke

// Draws `cavoke.view` and answers with `cavoke.sendMove`. The window adds players, clocks and offers.
TableFelt {
    TableBoard {
        id: board
        objectName: "cell"
        anchors.fill: parent
        anchors.margins: Theme.touch ? Theme.spaceTiny : Theme.spaceLarge
        focus: true
        columns: Math.sqrt(cavoke.view.board.length)
        rows: columns
        coordinates: true
        flipped: cavoke.seat === 1
        pieces: cavoke.view.board
        colors: ({w: "#fff6e0", r: "#c8402f"})
        describe: piece => piece === "w" ? qsTr("White") : qsTr("Red")
        lastMove: cavoke.view.last_move
        moves: cavoke.legalMoves.map(text => {
            const [from, to] = text.split("-").map(name => board.cellOf(name));
            return {from, to, text};
        })
        onChosen: move => cavoke.sendMove(move.text)
    }
    TableResult {
        objectName: "result"
        shown: !!cavoke.result
    }
}
