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
    readonly property real unit: Math.min(width * 0.88, height * 0.76, 820)

    function caption(): string {
        if (subject < 0)
            return cells.includes(" ") ? qsTr("Game over") : qsTr("A draw");
        if (over)
            return [qsTr("Crosses win"), qsTr("Noughts win")][subject];
        return [qsTr("Crosses to play"), qsTr("Noughts to play")][subject];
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

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: tray.top
        anchors.bottomMargin: game.unit * 0.045
        spacing: game.unit * 0.025

        Mark {
            visible: game.subject >= 0
            anchors.verticalCenter: parent.verticalCenter
            width: game.unit * 0.05
            cross: game.subject === 0
            ink: paints.inks[Math.max(0, game.subject)]
        }
        PlainLabel {
            objectName: "caption"
            text: game.caption()
            font.pixelSize: Math.max(12, game.unit * 0.052)
            font.bold: true
        }
    }

    Tray {
        id: tray
        objectName: "board"
        anchors.centerIn: parent
        anchors.verticalCenterOffset: game.unit * 0.015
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

    PlainLabel {
        visible: !game.over
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: tray.bottom
        anchors.topMargin: game.unit * 0.055
        text: tray.side === 3 ? qsTr("Three in a row wins") : qsTr("Four in a row wins")
        color: Theme.mutedText
        font.pixelSize: Math.max(Theme.fontSmall, game.unit * 0.027)
    }
}
