pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Sheet {
    id: sheet

    readonly property var queue: App.quickMatch.view

    title: qsTr("Looking for players")
    visible: queue.searching
    onDismissed: App.quickMatch.cancel()

    Notice {
        busy: true
        title: qsTr("Looking for players")
        text: sheet.queue.online ? sheet.queue.gameName + " · " + qsTr("%1 of %2 here").arg(sheet.queue.waiting).arg(sheet.queue.needed) : qsTr("The connection dropped. Trying again…")
        Layout.topMargin: 0
        Layout.bottomMargin: 0

        Repeater {
            model: Math.min(sheet.queue.needed, 8)

            Rectangle {
                id: place

                required property int index
                readonly property bool taken: index < sheet.queue.waiting

                implicitWidth: 36
                implicitHeight: 36
                radius: 18
                color: taken ? Theme.accent : "transparent"
                border.color: taken ? Theme.accent : Theme.outline

                VectorIcon {
                    anchors.centerIn: parent
                    name: "person"
                    color: place.taken ? Theme.accentInk : Theme.outline
                }
            }
        }
    }
    Paragraph {
        visible: sheet.queue.botsOffered
        text: qsTr("Keep waiting, or let bots fill the table.")
        horizontalAlignment: Text.AlignHCenter
    }
    RowLayout {
        spacing: Theme.spaceSmall
        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: Theme.spaceSmall

        ActionButton {
            objectName: "cancelQuickMatch"
            text: qsTr("Cancel")
            onClicked: App.quickMatch.cancel()
        }
        ActionButton {
            objectName: "acceptBots"
            visible: sheet.queue.botsOffered
            kind: ActionButton.Primary
            iconName: "bot"
            text: qsTr("Play with bots")
            onClicked: App.quickMatch.acceptBots()
        }
    }
}
