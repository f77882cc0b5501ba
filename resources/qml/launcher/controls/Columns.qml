import QtQuick
import QtQuick.Layouts

// A wide column and a narrow one, side by side.
Item {
    id: columns

    property alias main: mainColumn.data
    property alias side: sideColumn.data
    property real sideWidth: Math.max(300, Math.min(400, Math.round(width * 0.38)))

    implicitHeight: Math.max(mainColumn.implicitHeight, sideColumn.implicitHeight)
    Layout.fillWidth: true

    ColumnLayout {
        id: mainColumn
        width: columns.width - columns.sideWidth - 16
        spacing: 16
    }
    ColumnLayout {
        id: sideColumn
        anchors.right: parent.right
        width: columns.sideWidth
        spacing: 16
    }
}
