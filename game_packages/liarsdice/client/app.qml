pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

TableFelt {
    id: room

    // The table is laid out for at least 440 by 560, and grows more slowly than its window.
    readonly property real fit: Math.max(0.1, Math.min(width / 440, height / 560))
    readonly property real zoom: fit > 1 ? fit ** 0.85 : fit

    color: Theme.dark ? "#4a1c26" : "#732634"

    Loader {
        anchors.fill: parent
        focus: true
        active: !!cavoke.view?.players

        sourceComponent: Item {
            Board {
                id: board
                anchors.centerIn: parent
                width: Math.min(room.width / room.zoom, 760)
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
