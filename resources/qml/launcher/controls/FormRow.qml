import QtQuick
import QtQuick.Layouts
import Cavoke

// A label, with its control on the right and a line of help below.
ColumnLayout {
    id: row

    default property alias control: line.data
    property string label
    property string help
    readonly property int controlWidth: 148

    spacing: 2

    RowLayout {
        id: line
        spacing: Theme.spaceSmall
        Layout.minimumHeight: 30

        Paragraph {
            text: row.label
            color: Theme.text
            lineHeight: 1
            maximumLineCount: 3
        }
    }
    Caption {
        text: row.help
        wrapMode: Text.Wrap
        maximumLineCount: 4
    }
}
