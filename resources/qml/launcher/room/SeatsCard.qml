pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"
import "../get_games"

Card {
    id: card

    readonly property var room: App.room.view

    padding: 14

    RowLayout {
        spacing: 10

        Cover {
            objectName: "roomCover"
            visible: card.room.gameId !== ""
            name: card.room.gameName
            source: card.room.cover
            corner: 6
            implicitWidth: 54
            implicitHeight: 36
        }
        Heading {
            text: card.room.gameName || qsTr("No game chosen yet")
        }
        IconButton {
            objectName: "showHowToPlay"
            visible: card.room.hasHowToPlay
            iconName: "info"
            iconOnly: card.width < 420
            text: qsTr("How to play")
            ink: Theme.accentText
            onClicked: App.room.showHowToPlay()
        }
        ActionButton {
            objectName: "changeGame"
            visible: card.room.canChangeGame
            kind: ActionButton.Quiet
            ink: Theme.accentText
            text: card.room.gameId ? qsTr("Change") : qsTr("Choose")
            onClicked: games.open()

            ChoiceList {
                id: games
                options: card.room.gameNames
                onPicked: index => App.room.changeGame(index)
            }
        }
    }
    KeepButton {
        place: "room"
        implicitHeight: 32
    }
    Tiles {
        id: tiles
        visible: card.room.seats.count > 0
        narrowest: 320
        spacing: Theme.spaceSmall

        Repeater {
            model: card.room.seats

            Column {
                id: place

                required property var entry

                // A team's heading has a row to itself.
                width: entry.heading ? tiles.width : tiles.tileWidth

                Caption {
                    text: place.entry.heading
                    font.bold: true
                    leftPadding: 2
                    topPadding: Theme.spaceTiny
                }
                SeatTile {
                    visible: !place.entry.heading
                    width: parent.width
                    entry: place.entry
                }
            }
        }
    }
    Caption {
        text: card.room.moreSeats > 0 ? qsTr("More free seats: %1").arg(card.room.moreSeats) : ""
    }
}
