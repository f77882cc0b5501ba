import QtQuick
import Cavoke
import "pieces.mjs" as Pieces

// The players are above and below the board, or beside it in a wide window.
TableFelt {
    id: game

    readonly property int gap: Math.min(width, height) < 480 ? 6 : 12
    readonly property bool wide: width - height > 150
    readonly property int aside: Math.max(240, Math.min(300, width - height - gap))
    readonly property int side: wide ? Math.min(height - 2 * gap, width - aside - 3 * gap) : Math.min(width - 2 * gap, height - 104 - 4 * gap)
    readonly property int barWidth: wide ? aside : Math.max(side, Math.min(width - 2 * gap, 380))
    readonly property bool playsBlack: cavoke.seat === 1 && (cavoke.preferences.own_side ?? true)
    property bool blackBelow
    property bool turnedRound: false
    // The squares of a pawn's move that waits for its new piece.
    property string promoting

    color: Theme.dark ? "#173a36" : "#1f6659"
    onPlaysBlackChanged: turning.restart()
    Component.onCompleted: blackBelow = playsBlack
    Keys.onPressed: event => {
        if (event.key === Qt.Key_X)
            turnedRound = !turnedRound;
    }

    // When two people share the screen, the move is seen before the board turns.
    Timer {
        id: turning
        interval: 2 * Theme.slow
        onTriggered: game.blackBelow = game.playsBlack
    }
    Connections {
        target: cavoke

        function onMoveRefused(reason: string): void {
            board.clear();
            toast.show(reason);
        }
        function onLegalMovesChanged(): void {
            if (game.promoting)
                chooser.dismissed();
        }
    }
    TableEvents {
        events: cavoke.view.last ? [cavoke.view.last] : []
        onHappened: move => {
            const sound = /[+#]/.test(move.san) ? "check" : move.san.includes("x") ? "capture" : move.san.startsWith("O") ? "castle" : "move";
            cavoke.playSound(`sounds/${sound}.wav`);
            board.Accessible.announce(move.san);
        }
    }

    PlayerBar {
        seat: board.flipped ? 0 : 1
        tall: game.wide
        x: game.wide ? board.x + board.width + game.gap : Math.round((game.width - width) / 2)
        y: (game.wide ? Math.round((game.height + game.gap) / 2) : board.y) - height - game.gap
        width: game.barWidth

        ActionButton {
            objectName: "flip"
            text: qsTr("Turn the board round")
            iconName: "refresh"
            iconOnly: true
            kind: ActionButton.Quiet
            focusPolicy: Qt.TabFocus
            onClicked: game.turnedRound = !game.turnedRound
        }
    }
    ChessBoard {
        id: board
        objectName: "board"
        x: Math.round((game.width - width - (game.wide ? game.aside + game.gap : 0)) / 2)
        y: Math.round((game.height - height) / 2)
        z: 1
        width: game.side
        height: game.side
        focus: true
        flipped: game.blackBelow !== game.turnedRound
        interactive: !game.promoting
        onChosen: move => {
            if (move.uci.length === 4)
                return cavoke.sendMove(move.uci);
            chooser.currentIndex = 0;
            game.promoting = move.uci.slice(0, 4);
        }
    }
    PlayerBar {
        seat: board.flipped ? 1 : 0
        tall: game.wide
        x: game.wide ? board.x + board.width + game.gap : Math.round((game.width - width) / 2)
        y: game.wide ? Math.round((game.height + game.gap) / 2) : board.y + board.height + game.gap
        width: game.barWidth
    }

    TableChooser {
        id: chooser
        objectName: "promotion"
        shown: game.promoting !== ""
        title: qsTr("What does your pawn become?")
        options: [qsTr("Queen"), qsTr("Rook"), qsTr("Bishop"), qsTr("Knight")].map((text, index) => ({
                    text,
                    value: "qrbn"[index],
                    color: board.lightColor,
                    ink: "#241a03",
                    layers: Pieces.drawing((cavoke.seat === 0 ? "QRBN" : "qrbn")[index], 62)
                }))
        onChosen: value => {
            cavoke.sendMove(game.promoting + value);
            game.promoting = "";
        }
        onDismissed: {
            game.promoting = "";
            board.clear();
        }
    }
    Ending {}
    Toast {
        id: toast
        z: 101
    }
}
