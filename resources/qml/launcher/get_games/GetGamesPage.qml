pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var search: App.getGames.view
    readonly property var libraries: App.libraries.view

    widest: 1400

    Shortcut {
        sequences: [StandardKey.Find]
        onActivated: box.forceActiveFocus()
    }

    RowLayout {
        spacing: Theme.spaceSmall

        PageTitle {
            text: qsTr("Get games")
        }
        TextBox {
            id: box
            objectName: "search"
            iconName: "search"
            placeholderText: qsTr("Search, or paste an address")
            text: page.search.query
            implicitWidth: page.width < 900 ? 290 : 340
            onTextEdited: App.getGames.search(text)
            onActiveFocusChanged: App.getGames.prepare()
            Keys.onEscapePressed: App.getGames.search("")
        }
        ActionButton {
            objectName: "libraries"
            iconName: "folder"
            busy: page.libraries.refreshing
            text: qsTr("Libraries")
            onClicked: App.shell.go("libraries")
        }
    }
    GameFilters {
        visible: (page.search.hasGames || page.search.filtered) && !page.search.isAddress
        search: App.getGames
    }
    RowLayout {
        objectName: "offline"
        visible: page.libraries.failed.length > 0

        Remark {
            tone: Theme.warning
            text: page.libraries.failed.length > 1 ? qsTr("%n libraries could not be read. You see what they listed last time.", "", page.libraries.failed.length) : qsTr("%1 could not be read. You see what it listed last time.").arg(page.libraries.failed[0] ?? "")
        }
        ActionButton {
            objectName: "retry"
            implicitHeight: 32
            text: qsTr("Try again")
            onClicked: App.libraries.refreshAll()
        }
    }
    UpdateList {
        visible: updates.count > 0 && page.search.query === "" && !page.search.filtered
    }
    NoOffers {
        visible: cards.rows.total === 0
        Layout.topMargin: page.height / 10
    }
    CardGrid {
        id: cards
        visible: rows.total > 0
        scroller: page
        rows: page.search.games

        delegate: ListedGame {
            id: card
            objectName: "offer-" + entry.id
            grid: cards
            onClicked: App.getGames.open(entry.source, entry.id)

            GetButton {
                objectName: "get-" + card.entry.id
                game: card.entry
                implicitHeight: 32
                horizontalPadding: Theme.space
                iconOnly: busy
            }
        }
    }
}
