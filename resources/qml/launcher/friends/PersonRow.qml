import QtQuick
import QtQuick.Layouts
import Cavoke
import "../controls"

// A person in one of the page's lists. Children are its buttons.
RowLayout {
    id: row

    required property var entry
    property string title: entry.name
    property string detail: entry.place
    property bool online: false

    spacing: Theme.spaceSmall

    Avatar {
        name: row.entry.name
        avatar: row.entry.avatar
        size: 40
        Layout.rightMargin: Theme.spaceTiny

        Rectangle {
            visible: row.online
            x: parent.width - 12
            y: parent.height - 12
            width: 14
            height: 14
            radius: 7
            color: Theme.success
            border.width: 2
            border.color: Theme.surface
        }
    }
    TwoLines {
        title: row.title
        detail: row.detail
        detailWrapMode: Text.Wrap
    }
}
