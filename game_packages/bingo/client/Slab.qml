import QtQuick

// A rounded piece with an edge below it.
Rectangle {
    id: slab

    property color edge
    property real depth: Look.px(3)

    radius: Look.px(14)

    Rectangle {
        z: -1
        y: slab.depth
        width: slab.width
        height: slab.height
        radius: slab.radius
        color: slab.edge
    }
}
