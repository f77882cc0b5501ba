import QtQuick
import ".."
import "../controls"
import "../settings"

Card {
    id: card

    readonly property var model: App.friends.view.reach
    readonly property var reach: model.view

    title: qsTr("Without a server")

    SettingRow {
        id: main
        iconName: "signal"
        title: qsTr("Let friends reach me")
        help: qsTr("While Cavoke is open, friends who have hosted you or joined you can see you and challenge you. Nobody else gets in.")

        Toggle {
            objectName: "letFriendsReach"
            on: card.reach.on
            Accessible.name: main.title
            onClicked: card.model.turn(!on)
        }
    }
    SettingRow {
        id: relay
        visible: card.reach.on
        iconName: "globe"
        title: qsTr("Also from other homes")
        help: card.reach.usesRelay ? qsTr("Cavoke stays connected to a relay. Your friends need this on too.") : qsTr("This takes a relay. Without it, you must be on the same network.")

        Toggle {
            objectName: "reachByRelay"
            on: card.reach.usesRelay
            Accessible.name: relay.title
            onClicked: card.model.useRelay(!on)
        }
    }
    Remark {
        objectName: "reachProblem"
        text: card.reach.refusal || card.reach.problem
    }
}
