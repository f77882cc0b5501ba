import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// The ways to start. The first that the game and server allow is the main one.
Card {
    id: card

    readonly property var game: App.game.view

    component WayButton: ActionButton {
        required property string way

        objectName: way
        visible: App.game.view.ways.includes(way)
        kind: App.game.view.ways[0] === way ? ActionButton.Primary : ActionButton.Secondary
        implicitHeight: kind === ActionButton.Primary ? 48 : Theme.controlHeight
        horizontalPadding: Theme.spaceSmall
        busy: App.game.view.starting === way
        Layout.fillWidth: true
        onClicked: App.game.start(way)
    }

    spacing: Theme.spaceSmall

    WayButton {
        way: "computer"
        iconName: "bot"
        text: qsTr("Play against the computer")
    }
    WayButton {
        way: "pass"
        iconName: card.game.most > 1 ? "computer" : "play"
        text: card.game.most > 1 ? qsTr("Pass and play") : qsTr("Play")
    }
    WayButton {
        way: "host"
        iconName: "signal"
        text: qsTr("Host for friends")
    }
    WayButton {
        way: "room"
        iconName: "people"
        text: qsTr("Create a room")
    }
    WayButton {
        way: "quick"
        iconName: "bolt"
        text: qsTr("Quick match")
    }
    Remark {
        objectName: "startProblem"
        text: card.game.problem
        Layout.topMargin: Theme.spaceTiny
    }
}
