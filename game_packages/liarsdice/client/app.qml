pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

TableFelt {
    id: room

    // The table is laid out for at least this size, and grows more slowly than its window.
    readonly property int seats: cavoke.view?.players?.length ?? 0
    readonly property size least: !Theme.touch ? Qt.size(440, 560) : width > height ? Qt.size(seats > 4 ? 800 : 640, 266) : Qt.size(seats > 4 ? 380 : 340, seats > 5 ? 660 : 550)
    readonly property real fit: Math.max(0.1, Math.min(width / least.width, height / least.height))
    readonly property real zoom: fit <= 1 ? fit : Theme.touch ? Math.max(1, fit * 0.74) : fit ** 0.85

    color: Theme.dark ? "#4a1c26" : "#732634"

    Loader {
        anchors.fill: parent
        focus: true
        active: !!cavoke.view?.players

        sourceComponent: Item {
            Board {
                id: board
                anchors.centerIn: parent
                width: Math.min(room.width / room.zoom, Theme.touch ? 900 : 760)
                height: Math.min(room.height / room.zoom, 900)
                scale: room.zoom
                focus: true
                game: Game {
                    live: cavoke.view
                }
            }
            TableResult {
                objectName: "result"
                shown: !!cavoke.result && !board.game.held
            }
        }
    }
}
