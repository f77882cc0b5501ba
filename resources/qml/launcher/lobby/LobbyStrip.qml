pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import ".."
import "../controls"

// The whole server, above its games. It keeps its height, so that news moves no game under a click.
Card {
    id: strip

    readonly property var lobby: App.lobby.view
    property bool expanded: false

    objectName: "lobby"
    padding: Theme.space
    spacing: 6

    LobbyHeading {
        ActionButton {
            objectName: "wholeLobby"
            visible: strip.lobby.entries.count > tiles.columns
            kind: ActionButton.Quiet
            implicitHeight: 26
            ink: Theme.accentText
            text: strip.expanded ? qsTr("Show fewer") : qsTr("Show all %1").arg(strip.lobby.entries.count)
            onClicked: strip.expanded = !strip.expanded
        }
    }
    Tiles {
        id: tiles
        narrowest: 300
        spacing: Theme.spaceSmall

        Paragraph {
            objectName: "lobbyNote"
            visible: strip.lobby.entries.count === 0
            width: tiles.width
            height: 50
            font.pixelSize: 13
            verticalAlignment: Text.AlignVCenter
            text: strip.lobby.problem || (strip.lobby.loaded ? qsTr("Nobody else is looking for a game. Choose Quick match on a game's page, and others see you here.") : qsTr("Looking who is here…"))
        }
        Repeater {
            model: strip.lobby.entries

            LobbyRow {
                required property int index

                visible: strip.expanded || index < tiles.columns
                width: tiles.tileWidth
            }
        }
    }
}
