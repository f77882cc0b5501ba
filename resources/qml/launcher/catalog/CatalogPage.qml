pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var catalog: App.catalog.view
    readonly property var servers: App.servers.view

    widest: 1400

    Shortcut {
        sequences: [StandardKey.Find]
        onActivated: search.forceActiveFocus()
    }

    RowLayout {
        spacing: Theme.spaceSmall

        PageTitle {
            text: qsTr("Games")
        }
        Chooser {
            objectName: "serverChooser"
            label: qsTr("Server")
            options: page.servers.names.concat([qsTr("Add a server…")])
            current: page.servers.current
            visible: page.servers.names.length > 0
            implicitHeight: Theme.controlHeight
            Layout.maximumWidth: 240
            onPicked: index => index < page.servers.names.length ? App.servers.choose(index) : App.shell.go("servers")
        }
        TextBox {
            id: search
            objectName: "search"
            iconName: "search"
            placeholderText: qsTr("Search games")
            text: page.catalog.query
            onTextEdited: App.catalog.search(text)
            Keys.onEscapePressed: App.catalog.search("")
        }
    }
    // By name, so that the first screen does not wait for these files.
    Loader {
        visible: page.servers.problem !== ""
        source: visible ? "ServerProblem.qml" : ""
        Layout.fillWidth: true
    }
    Loader {
        visible: App.ready && App.activity.view.entries.count > 0 && page.catalog.query === ""
        source: visible ? "ContinueList.qml" : ""
        Layout.fillWidth: true
    }
    Loader {
        visible: page.catalog.games.count === 0 && page.servers.problem === ""
        source: visible ? "NoGames.qml" : ""
        Layout.fillWidth: true
        Layout.topMargin: Theme.spaceLarge
        Layout.bottomMargin: Theme.spaceLarge
    }
    Tiles {
        id: tiles
        visible: page.catalog.games.count > 0
        narrowest: page.width < 900 ? 210 : 280

        Repeater {
            id: cards
            model: page.catalog.games

            GameCard {
                width: tiles.tileWidth
            }
        }
        InviteTile {
            readonly property int neighbours: cards.count % tiles.columns

            visible: page.catalog.query === ""
            width: tiles.widthOf(tiles.columns - neighbours)
            height: Math.max(implicitHeight, neighbours ? cards.itemAt(0)?.height ?? 0 : 0)
        }
    }
    MakersRow {
        visible: page.servers.current === 0
    }
}
