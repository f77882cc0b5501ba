import QtQuick
import Cavoke

// The table, its score sheet and its messages.
Item {
    id: game

    required property var view
    required property TableFelt felt

    Board {
        id: layout
        objectName: "board"
        anchors.fill: parent
        view: game.view
        upright: game.felt.phoneUpright
        sideways: game.felt.phoneSideways
        onChartWanted: chart.shown = true
    }
    Director {
        id: director
        view: game.view
        board: layout
    }
    Score {
        view: game.view
        shown: director.scoreIsDue && !(game.view.players[cavoke.seat]?.ready ?? false)
        onAccepted: layout.choice.send("next")
    }
    Chart {
        id: chart
        objectName: "chart"
        onDismissed: shown = false
    }
    Toast {
        id: toast
        objectName: "refusal"
        anchors.bottomMargin: game.height - layout.fanfare.y - height
    }
    Connections {
        target: cavoke

        function onMoveRefused(reason: string): void {
            layout.choice.sentAt = 0;
            toast.show(reason);
        }
    }
}
