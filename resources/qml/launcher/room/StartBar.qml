import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// What the room is waiting for, and the one thing to do next.
Card {
    id: bar

    readonly property var room: App.room.view
    readonly property var tournament: room.tournament.view
    readonly property string phase: tournament.underWay ? "tournament" : room.phase
    readonly property bool waiting: phase === "waiting"
    readonly property bool finished: phase === "finished"

    padding: 10

    RowLayout {
        spacing: Theme.spaceSmall

        Paragraph {
            objectName: "roomStatus"
            visible: true
            font.pixelSize: 13
            lineHeight: 1
            maximumLineCount: 4
            color: bar.waiting && bar.room.obstacle ? Theme.warning : Theme.mutedText
            text: ({
                    "empty": bar.room.isHost ? qsTr("Choose a game to begin.") : qsTr("The host is choosing a game."),
                    "waiting": bar.room.obstacle || (bar.room.seated || bar.room.isHost ? qsTr("All set.") : qsTr("You will watch this game.")),
                    "running": bar.room.seated ? qsTr("The game is on.") : qsTr("A game is on. You can play in the next."),
                    "finished": qsTr("The game is over."),
                    "tournament": bar.tournament.outlook
                })[bar.phase]
            verticalAlignment: Text.AlignVCenter
            Layout.leftMargin: Theme.spaceTiny
            Layout.minimumHeight: Theme.controlHeight
        }
        ActionButton {
            objectName: "ready"
            visible: bar.waiting && bar.room.live && bar.room.seated && !bar.room.isHost
            iconName: bar.room.ready ? "check" : ""
            ink: bar.room.ready ? Theme.success : Theme.text
            text: bar.room.ready ? qsTr("Ready") : qsTr("I'm ready")
            onClicked: App.room.setReady(!bar.room.ready)
        }
        ActionButton {
            objectName: "start"
            visible: bar.waiting && (bar.room.seated || bar.room.isHost)
            enabled: bar.room.obstacle === ""
            kind: bar.room.isHost ? ActionButton.Primary : ActionButton.Secondary
            text: qsTr("Start")
            horizontalPadding: bar.room.isHost ? 28 : 14
            onClicked: App.room.start()
        }
        ActionButton {
            objectName: "showGame"
            visible: (bar.phase === "running" || bar.finished) && (bar.room.seated || bar.room.live)
            kind: bar.finished ? ActionButton.Secondary : ActionButton.Primary
            text: bar.finished ? qsTr("Result") : App.openGames.view.open.includes(bar.room.sessionId) ? qsTr("Show game") : qsTr("Reopen")
            onClicked: App.room.showGame()
        }
        ActionButton {
            objectName: "showOwnTable"
            visible: bar.tournament.ownTable !== ""
            kind: ActionButton.Primary
            text: App.openGames.view.open.includes(bar.tournament.ownTable) ? qsTr("Show game") : qsTr("Reopen")
            onClicked: bar.room.tournament.openTable(bar.tournament.ownTable)
        }
        ActionButton {
            objectName: "nextGame"
            visible: bar.finished && (bar.room.live || bar.room.isHost)
            kind: ActionButton.Primary
            text: qsTr("New game")
            onClicked: App.room.nextGame()
        }
    }
}
