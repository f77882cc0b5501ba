pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// Draws `cavoke.view` and answers with `cavoke.sendMove`. The window adds players, clocks and offers.
TableFelt {
    id: game

    TableBoard {
        id: board
        objectName: "cell"
        anchors.fill: parent
        anchors.margins: Theme.touch ? Theme.spaceTiny : Theme.spaceLarge
        anchors.topMargin: game.phoneUpright ? 130 : anchors.margins
        anchors.bottomMargin: anchors.topMargin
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
    // A phone has no panel beside the game, so the players sit at the board.
    Repeater {
        model: game.phoneUpright || game.phoneSideways ? cavoke.players : []

        TableSeat {
            required property var modelData
            readonly property int side: modelData.seat === Math.max(0, cavoke.seat) ? 1 : -1
            readonly property real away: side * (Math.min(board.width, board.height) / 2 + 68)

            x: (game.width - width) / 2 + (game.phoneSideways ? away : 0)
            y: (game.height - height) / 2 + (game.phoneUpright ? away : 0)
            width: 112
            name: modelData.name
            bot: modelData.bot
            note: modelData.role
            active: cavoke.turn?.includes(modelData.seat) ?? false
        }
    }
    TableResult {
        objectName: "result"
        shown: !!cavoke.result
    }
}
