import QtQuick
import QtQuick.Layouts
import Cavoke
import "../controls"

// A picture, what the setting is and does, and its controls as children.
RowLayout {
    id: row

    property string iconName
    property string title
    property string help

    spacing: Theme.space

    Rectangle {
        implicitWidth: 36
        implicitHeight: 36
        radius: 10
        color: Theme.dark ? Theme.raised : Theme.background

        VectorIcon {
            anchors.centerIn: parent
            name: row.iconName
            size: 20
            color: Theme.accentText
        }
    }
    ColumnLayout {
        spacing: 1

        Paragraph {
            text: row.title
            color: Theme.text
            lineHeight: 1
        }
        Caption {
            text: row.help
            wrapMode: Text.Wrap
        }
    }
}
