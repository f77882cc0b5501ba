import QtQuick
import QtQuick.Layouts

// Rows of equal tiles that fill the width. Give each child `tileWidth`.
Item {
    id: tiles

    default property alias content: grid.data
    property alias spacing: grid.spacing
    property int narrowest: 280
    readonly property real tileWidth: Math.floor((width + grid.spacing) / grid.columns) - grid.spacing

    implicitHeight: grid.height
    Layout.fillWidth: true

    Grid {
        id: grid
        columns: Math.max(1, Math.floor((tiles.width + spacing) / (tiles.narrowest + spacing)))
        spacing: 16
    }
}
