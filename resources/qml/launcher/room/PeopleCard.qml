import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import ".."
import "../controls"

Card {
    id: card

    readonly property var room: App.room.view

    title: qsTr("People · %1").arg(room.members.count)
    padding: Theme.space
    spacing: Theme.spaceSmall

    ListView {
        // Half a row shows that there are more. The chat keeps the larger part.
        readonly property real mostRows: Math.max(5, Math.floor(card.Window.height / 110)) + 0.5

        model: card.room.members
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        Layout.fillWidth: true
        Layout.fillHeight: !card.room.live
        Layout.preferredHeight: Math.min(count, mostRows) * 42
        T.ScrollBar.vertical: ScrollMark {}

        delegate: MemberRow {
            // Clear of the scroll bar.
            width: ListView.view.width - (ListView.view.contentHeight > ListView.view.height ? 10 : 0)
            height: 42
        }
    }
    Rectangle {
        visible: card.room.live
        implicitHeight: 1
        color: Theme.border
        Layout.fillWidth: true
    }
    ChatPane {
        visible: card.room.live
        lines: card.room.chat
        Layout.fillHeight: true
        onSent: text => App.room.say(text)
    }
}
