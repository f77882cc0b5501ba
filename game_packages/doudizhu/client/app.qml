pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

TableFelt {
    id: root

    readonly property real fit: Math.max(0.1, Math.min(width / 540, height / 560))
    // A large window gets more room as well as larger things.
    readonly property real zoom: Math.min(fit, fit ** 0.7)

    color: Theme.dark ? "#173f5c" : "#21638c"

    Loader {
        width: root.width / root.zoom
        height: root.height / root.zoom
        scale: root.zoom
        transformOrigin: Item.TopLeft
        focus: true
        active: !!cavoke.view

        sourceComponent: Game {
            view: cavoke.view
        }
    }
}
