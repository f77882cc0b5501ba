pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "board.js" as Board

// No size of its own, so it fills the window.
Rectangle {
    id: game

    readonly property string cells: Board.cellsOf(cavoke.state, cavoke.settings.board_size)
    readonly property list<int> run: Board.winningRun(cells)
    readonly property bool over: cavoke.result !== null || run.length > 0 || !cells.includes(" ")
    readonly property int seatToMove: Board.seatToMove(cells)
    readonly property bool mayMove: cavoke.myTurn && !over && cavoke.seat === seatToMove
    // The seat that the caption is about, or -1.
    readonly property int subject: !over ? seatToMove : run.length > 0 ? Board.marks.indexOf(cells[run[0]]) : -1
    // On a phone the players are shown too: above and below the board, or beside it.
    readonly property bool upright: Theme.touch && height > width * 1.6
    readonly property bool sideways: Theme.touch && width > height * 1.7
    readonly property real unit: upright ? Math.min(width - 24, height - 270) : sideways ? height - Math.max(10, (height - 250) * 0.3) : Math.min(width * 0.88, height * 0.76, 820)
    readonly property int cardWidth: upright ? unit : Math.min(340, width - unit - 60)
    readonly property int cardHeight: Math.min(88, upright ? (height - unit) * 0.22 : height * 0.25)
    readonly property int gap: upright ? Math.min(36, (height - unit) * 0.06) : Theme.space
    // The caption, the cards and the rule share one middle, and lie around this stretch.
    readonly property real middle: sideways ? tray.x + unit + 32 + cardWidth / 2 : width / 2
    readonly property real above: sideways ? (height + gap) / 2 : tray.y
    readonly property real below: sideways ? (height - gap) / 2 : tray.y + unit
    readonly property real cardRoom: upright || sideways ? cardHeight + gap : 0

    function caption(): string {
        if (subject < 0)
            return cells.includes(" ") ? qsTr("Game over") : qsTr("A draw");
        if (over)
            return [qsTr("Crosses win"), qsTr("Noughts win")][subject];
        return [qsTr("Crosses to play"), qsTr("Noughts to play")][subject];
    }

    function sound(): string {
        if (run.length > 0)
            return cavoke.seat < 0 || cavoke.seat === subject ? "win" : "lose";
        return !cells.includes(" ") ? "draw" : seatToMove === 1 ? "cross" : "nought";
    }

    gradient: Gradient {
        GradientStop {
            position: 0
            color: paints.backdropTop
        }
        GradientStop {
            position: 1
            color: paints.backdropFoot
        }
    }

    Colors {
        id: paints
    }

    TableEvents {
        events: [{number: game.cells.replace(/ /g, "").length}]
        onHappened: cavoke.playSound(`sounds/${game.sound()}.wav`)
    }

    Row {
        x: Math.round(game.middle - width / 2)
        y: Math.round(game.above - game.cardRoom - height - game.unit * 0.045)
        spacing: game.unit * 0.025

        Mark {
            visible: game.subject >= 0
            anchors.verticalCenter: parent.verticalCenter
            width: captionLabel.font.pixelSize * 0.96
            cross: game.subject === 0
            ink: paints.inks[Math.max(0, game.subject)]
        }
        PlainLabel {
            id: captionLabel
            objectName: "caption"
            text: game.caption()
            font.pixelSize: Math.max(game.cardRoom > 0 ? 24 : 12, game.unit * 0.052)
            font.bold: true
        }
    }

    Tray {
        id: tray
        objectName: "board"
        anchors.centerIn: parent
        anchors.horizontalCenterOffset: game.sideways ? -(game.cardWidth + 32) / 2 : 0
        anchors.verticalCenterOffset: game.unit * (game.sideways ? -0.009 : 0.015)
        width: game.unit
        focus: true
        colors: paints
        cells: game.cells
        run: game.run
        offeredSeat: game.mayMove ? cavoke.seat : -1
        onChosen: cell => {
            if (game.mayMove && game.cells[cell] === " ")
                cavoke.sendMove(Board.marks[cavoke.seat] + cell);
        }
    }

    Repeater {
        model: game.cardRoom > 0 ? 2 : 0

        PlayerCard {
            required property int index

            x: Math.round(game.middle - width / 2)
            y: Math.round(seat === Math.max(0, cavoke.seat) ? game.below + game.gap + (game.upright ? 6 : 0) : game.above - game.cardRoom)
            width: game.cardWidth
            height: game.cardHeight
            colors: paints
            seat: index
            lit: game.subject === index
        }
    }

    PlainLabel {
        visible: !game.over
        x: Math.round(game.middle - width / 2)
        y: Math.round(game.below + game.cardRoom + game.unit * 0.055)
        text: tray.side === 3 ? qsTr("Three in a row wins") : qsTr("Four in a row wins")
        color: Theme.mutedText
        font.pixelSize: Math.max(Theme.touch ? Theme.fontBody : Theme.fontSmall, game.unit * 0.027)
    }
}
