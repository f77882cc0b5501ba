import QtQuick
import Cavoke
import ".."
import "../controls"

Notice {
    id: notice

    readonly property bool searching: App.catalog.view.query !== ""

    busy: App.catalog.view.loading
    iconName: searching ? "search" : "dice"
    title: busy ? qsTr("Fetching the games") : searching ? qsTr("No game matches") : qsTr("No games here yet")
    text: busy ? "" : searching ? qsTr("Try a shorter word, or another server.") : qsTr("This server has nothing to play.")

    Timer {
        id: patience
        interval: 1500
        running: true
    }
    ActionButton {
        objectName: "playHere"
        visible: notice.busy && !patience.running && App.servers.view.current !== 0
        text: qsTr("Play on this computer")
        onClicked: App.servers.choose(0)
    }
}
