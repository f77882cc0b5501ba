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
    readonly property bool filtered: App.ready && catalog.filtered
    readonly property bool narrowed: filtered || catalog.query !== ""
    property bool filtersWanted: false

    widest: 1400
    // They stay when the last one is set back to any.
    onFilteredChanged: filtersWanted = filtersWanted || filtered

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
            implicitWidth: page.width < 900 ? 180 : 220
            placeholderText: qsTr("Search games")
            text: page.catalog.query
            onTextEdited: App.catalog.search(text)
            onActiveFocusChanged: App.catalog.prepare()
            Keys.onEscapePressed: App.catalog.search("")
        }
        ActionButton {
            objectName: "filters"
            iconName: filters.visible ? "up" : "down"
            text: qsTr("Filter")
            horizontalPadding: 10
            onClicked: {
                page.filtersWanted = !filters.visible;
                App.catalog.clearFilters();
            }
        }
    }
    // By name, so that the first screen does not wait for these files.
    Loader {
        id: filters
        visible: page.filtersWanted || page.filtered
        source: visible && App.ready ? "../controls/GameFilters.qml" : ""
        Layout.fillWidth: true
    }
    Loader {
        visible: App.ready && App.updating.view.news.id !== undefined
        source: visible ? "../get_games/UpdateNews.qml" : ""
        Layout.fillWidth: true
    }
    Loader {
        visible: page.servers.problem !== ""
        source: visible ? "ServerProblem.qml" : ""
        Layout.fillWidth: true
    }
    Loader {
        visible: App.ready && App.lobby.view.offered && page.servers.problem === "" && !page.narrowed
        source: visible ? "../lobby/LobbyStrip.qml" : ""
        Layout.fillWidth: true
    }
    Loader {
        visible: App.ready && App.activity.view.entries.count > 0 && !page.narrowed
        source: visible ? "ContinueList.qml" : ""
        Layout.fillWidth: true
    }
    Loader {
        visible: page.catalog.games.total === 0 && page.servers.problem === ""
        source: visible ? "NoGames.qml" : ""
        Layout.fillWidth: true
        Layout.topMargin: Theme.spaceLarge
        Layout.bottomMargin: Theme.spaceLarge
    }
    CardGrid {
        id: cards
        visible: rows.total > 0
        scroller: page
        rows: page.catalog.games
        implicitHeight: invite.visible ? invite.y + invite.height : cardsHeight

        delegate: GameCard {
            grid: cards
        }

        InviteTile {
            id: invite

            readonly property int neighbours: cards.rows.total % cards.columns

            visible: !page.narrowed
            x: cards.xOf(cards.rows.total)
            y: cards.yOf(cards.rows.total)
            width: cards.xOf(cards.columns - 1) + cards.cardWidth - x
            height: Math.max(implicitHeight, neighbours ? cards.cardHeight : 0)
        }
    }
    MakersRow {
        visible: page.servers.current === 0
    }
}
