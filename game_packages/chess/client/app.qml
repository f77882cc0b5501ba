import QtQuick
import Cavoke
import "pieces.mjs" as Pieces

// The players are above and below the board, or beside it in a wide window.
TableFelt {
    id: game

    readonly property int gap: Math.min(width, height) < 480 ? 6 : 12
    readonly property bool wide: width - height > 150
    readonly property int aside: Math.max(Theme.touch ? 320 : 240, Math.min(Theme.touch ? 400 : 300, width - height - gap))
    // A phone also gets the latest moves, and larger bars as far as there is room.
    readonly property int stripHeight: Theme.touch ? 52 : 0
    readonly property int spare: height - (wide ? 0 : side) - stripHeight
    readonly property int barHeight: Math.max(64, Math.min(96, spare * (wide ? 0.38 : 0.29)))
    readonly property int barGap: Theme.touch ? Math.max(10, Math.min(wide ? 14 : 28, (spare - 2 * barHeight) / 6)) : gap
    readonly property int lift: Theme.touch ? (stripHeight + barGap) / 2 : 0
    readonly property int barX: wide ? board.x + board.width + asideGap : Math.round((width - barWidth) / 2)
    readonly property int asideGap: Theme.touch ? Theme.spaceLarge : gap
    readonly property int side: wide ? Math.min(height - 2 * gap, width - aside - asideGap - 2 * gap) : Math.min(width - 2 * gap, height - (Theme.touch ? 230 : 104 + 4 * gap))
    readonly property int barWidth: wide ? aside : Math.max(side, Math.min(width - 2 * gap, 380)) - (Theme.touch ? 10 : 0)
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
        tall: game.wide && !Theme.touch
        x: game.barX
        y: (game.wide ? nearBar.y : board.y) - height - game.barGap
        width: game.barWidth
        height: roomy ? game.barHeight : implicitHeight

        FlipButton {
            visible: !Theme.touch
            onClicked: game.turnedRound = !game.turnedRound
        }
    }
    ChessBoard {
        id: board
        objectName: "board"
        x: Math.round((game.width - width - (game.wide ? game.aside + game.asideGap : 0)) / 2)
        y: Math.round((game.height - height) / 2) - (game.wide ? 0 : game.lift)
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
        id: nearBar
        seat: board.flipped ? 1 : 0
        tall: game.wide && !Theme.touch
        x: game.barX
        y: game.wide ? Math.round((game.height + game.barGap) / 2) - game.lift : board.y + board.height + game.barGap
        width: game.barWidth
        height: roomy ? game.barHeight : implicitHeight
    }
    RecentMoves {
        visible: Theme.touch
        x: game.barX
        y: nearBar.y + nearBar.height + game.barGap
        width: game.barWidth
        height: game.stripHeight
        onFlipAsked: game.turnedRound = !game.turnedRound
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
