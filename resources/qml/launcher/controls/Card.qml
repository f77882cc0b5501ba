import QtQuick
import QtQuick.Layouts
import Cavoke

// A column on a sheet of paper.
Rectangle {
    id: card

    default property alias content: column.data
    property alias spacing: column.spacing
    property string title
    property int padding: 16

    implicitHeight: column.implicitHeight + 2 * padding
    radius: Theme.radiusLarge
    color: Theme.surface
    border.color: Theme.border
    Layout.fillWidth: true

    ColumnLayout {
        id: column
        anchors.fill: parent
        anchors.margins: card.padding
        spacing: Theme.space

        Heading {
            visible: text !== ""
            text: card.title
        }
    }
}
