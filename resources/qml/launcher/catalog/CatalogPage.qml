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
    Card {
        visible: page.servers.problem !== ""

        Notice {
            objectName: "unreachable"
            iconName: "warning"
            title: qsTr("%1 is not answering").arg(page.servers.name)
            text: page.servers.problem

            ActionButton {
                objectName: "retry"
                kind: ActionButton.Primary
                iconName: "refresh"
                text: qsTr("Try again")
                busy: page.servers.connecting
                onClicked: App.servers.retry()
            }
            ActionButton {
                visible: page.servers.current !== 0
                text: qsTr("Play on this computer")
                onClicked: App.servers.choose(0)
            }
        }
    }
    ContinueList {
        visible: App.activity.view.entries.count > 0 && page.catalog.query === ""
    }
    Notice {
        visible: page.catalog.games.count === 0 && page.servers.problem === ""
        busy: page.catalog.loading
        iconName: page.catalog.query ? "search" : "dice"
        title: busy ? qsTr("Fetching the games") : page.catalog.query ? qsTr("No game matches") : qsTr("No games here yet")
        text: busy ? "" : page.catalog.query ? qsTr("Try a shorter word, or another server.") : qsTr("This server has nothing to play.")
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
