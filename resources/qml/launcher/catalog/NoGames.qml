import QtQuick
import Cavoke
import ".."
import "../controls"

Notice {
    id: notice

    readonly property bool searching: App.ready && (App.catalog.view.query !== "" || App.catalog.view.filtered)

    busy: App.catalog.view.loading
    iconName: searching ? "search" : "dice"
    title: busy ? qsTr("Fetching the games") : searching ? qsTr("No game matches") : qsTr("No games here yet")
    text: busy ? "" : searching ? qsTr("A library may have it.") : qsTr("This server has nothing to play.")

    Timer {
        id: patience
        interval: 1500
        running: true
    }
    ActionButton {
        objectName: "searchLibraries"
        visible: notice.searching && !notice.busy
        kind: ActionButton.Primary
        iconName: "save"
        text: qsTr("Look in Get games")
        onClicked: App.getGames.carryOn(App.catalog.wishes())
    }
    ActionButton {
        objectName: "playHere"
        visible: notice.busy && !patience.running && App.servers.view.current !== 0
        text: qsTr("Play on this computer")
        onClicked: App.servers.choose(0)
    }
}
