import QtQuick
import ".."
import "../controls"

Card {
    id: card

    readonly property var chosen: App.preferences.view

    title: qsTr("Friends in other homes")

    SettingRow {
        id: relay
        iconName: "signal"
        title: qsTr("Relay")
        help: card.chosen.relayIsFixed ? qsTr("CAVOKE_RELAY has set it.") : qsTr("It carries your encrypted games, and only once you choose to play over the internet.")

        ValueBox {
            objectName: "relay"
            value: card.chosen.relay
            enabled: !card.chosen.relayIsFixed
            placeholderText: qsTr("iroh's public relay")
            implicitWidth: 280
            autoScroll: activeFocus
            Accessible.name: relay.title
            onCommitted: text => App.preferences.setRelay(text)
        }
    }
    Remark {
        objectName: "relayProblem"
        text: card.chosen.relayProblem
    }
}
