pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

TableFelt {
    id: root

    // The least room that the table is laid out in.
    readonly property size least: phoneUpright ? Qt.size(360, 590) : phoneSideways ? Qt.size(720, 240) : Qt.size(540, 560)
    readonly property real fit: Math.max(0.1, Math.min(width / least.width, height / least.height))
    // A large window gets more room as well as larger things.
    readonly property real zoom: Math.min(fit, phoneUpright || phoneSideways ? 1 : fit ** 0.7)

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
            felt: root
        }
    }
}
