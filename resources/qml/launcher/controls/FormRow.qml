import QtQuick
import QtQuick.Layouts
import Cavoke

// A label with its help, and its control on the right. In a narrow card the help runs below both.
ColumnLayout {
    id: row

    default property alias control: line.data
    property string label
    property string help
    readonly property int controlWidth: 148
    readonly property bool _roomy: width >= 440

    component Help: Caption {
        wrapMode: Text.Wrap
        maximumLineCount: 4
    }

    spacing: 2

    RowLayout {
        id: line
        spacing: Theme.spaceSmall
        Layout.minimumHeight: 30

        ColumnLayout {
            spacing: 1

            Paragraph {
                text: row.label
                color: Theme.text
                lineHeight: 1
                maximumLineCount: 3
            }
            Help {
                text: row._roomy ? row.help : ""
            }
        }
    }
    Help {
        text: row._roomy ? "" : row.help
        Layout.bottomMargin: Theme.spaceTiny
    }
}
