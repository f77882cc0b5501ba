import QtQuick
import ".."
import "../controls"

Notice {
    readonly property bool searching: App.catalog.view.query !== ""

    busy: App.catalog.view.loading
    iconName: searching ? "search" : "dice"
    title: busy ? qsTr("Fetching the games") : searching ? qsTr("No game matches") : qsTr("No games here yet")
    text: busy ? "" : searching ? qsTr("Try a shorter word, or another server.") : qsTr("This server has nothing to play.")
}
