import QtQuick
import QtQuick.Layouts

// Rows of equal tiles that fill the width. Give each child `tileWidth`.
Item {
    id: tiles

    default property alias content: flow.data
    property alias spacing: flow.spacing
    property int narrowest: 280
    readonly property int columns: Math.max(1, Math.floor((width + spacing) / (narrowest + spacing)))
    readonly property real tileWidth: Math.floor((width + spacing) / columns) - spacing

    function widthOf(count: int): real {
        return count * (tileWidth + spacing) - spacing;
    }

    implicitHeight: flow.height
    Layout.fillWidth: true

    Flow {
        id: flow
        width: tiles.width
        spacing: 16
    }
}
