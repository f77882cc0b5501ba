import QtQuick
import Cavoke
import ".."
import "../controls"

Card {
    id: card

    readonly property var storage: App.storage.view

    title: qsTr("Servers and files")

    SettingRow {
        id: servers
        iconName: "globe"
        title: qsTr("Servers")
        help: App.servers.view.names.join(" · ")

        ActionButton {
            objectName: "manageServers"
            text: qsTr("Manage")
            Accessible.description: servers.title
            onClicked: App.shell.go("servers")
        }
    }
    SettingRow {
        id: cache
        objectName: "cache"
        iconName: "dice"
        title: qsTr("Cache")
        help: card.storage.cacheBytes < 0 ? qsTr("Measuring…") : card.storage.cacheBytes === 0 ? qsTr("Empty. Downloaded games are kept here.") : qsTr("%1 of downloaded games, fetched again when needed.").arg(Words.bytes(card.storage.cacheBytes))

        ActionButton {
            objectName: "clearCache"
            text: qsTr("Clear")
            busy: card.storage.clearing
            Accessible.description: cache.title
            onClicked: App.storage.clearCache()
        }
    }
    SettingRow {
        id: logs
        iconName: "folder"
        title: qsTr("Logs")
        help: card.storage.logFolder

        ActionButton {
            objectName: "openLogs"
            text: qsTr("Open folder")
            Accessible.description: logs.title
            onClicked: App.storage.openLogFolder()
        }
    }
}
