pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// The ways to start that the game and the server allow. The first is the main one.
Card {
    id: card

    readonly property var game: App.game.view
    readonly property var looks: ({
            "computer": ["bot", qsTr("Play against the computer")],
            "pass": game.most > 1 ? ["computer", qsTr("Pass and play")] : ["play", qsTr("Play")],
            "host": ["signal", qsTr("Host for friends")],
            "room": ["people", qsTr("Create a room")],
            "myRoom": ["enter", qsTr("Play in my room")],
            "quick": ["bolt", qsTr("Quick match")]
        })

    spacing: Theme.spaceSmall

    Repeater {
        model: card.game.modes

        ActionButton {
            required property int index
            required property string modelData
            readonly property bool queued: modelData === "quick" && App.lobby.view.queued.includes(card.game.gameId)

            objectName: modelData
            iconName: queued ? "close" : card.looks[modelData][0]
            text: queued ? qsTr("Stop looking") : card.looks[modelData][1]
            kind: index === 0 ? ActionButton.Primary : ActionButton.Secondary
            implicitHeight: index === 0 ? 48 : Theme.controlHeight
            horizontalPadding: Theme.spaceSmall
            busy: card.game.starting === modelData
            Layout.fillWidth: true
            onClicked: queued ? App.lobby.leaveQueue(card.game.gameId) : App.game.start(modelData)
        }
    }
    Remark {
        objectName: "startProblem"
        text: card.game.problem
        Layout.topMargin: Theme.spaceTiny
    }
}
