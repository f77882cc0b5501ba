pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"
import "../shell"

// The games for which quick match is looking, under whatever page the player is on.
Banner {
    id: banner

    readonly property var queue: App.quickMatch.view

    objectName: "searchBanner"
    text: queue.online ? qsTr("Looking for players") : qsTr("The connection dropped. Trying again…")

    Rectangle {
        parent: banner
        width: banner.width
        height: 1
        color: Theme.border
    }
    Flow {
        id: flow
        spacing: 6
        layoutDirection: Qt.RightToLeft
        Layout.preferredWidth: banner.width - (banner.queue.online ? 250 : 300)
        Layout.topMargin: 2
        Layout.bottomMargin: 2

        Repeater {
            model: banner.queue.searches

            Rectangle {
                id: chip

                required property var entry
                required property int index

                objectName: "search-" + entry.gameId
                width: Math.min(flow.width, line.implicitWidth + 14)
                height: 32
                radius: Theme.radius
                color: Theme.surface
                border.color: Theme.border

                RowLayout {
                    id: line
                    anchors.fill: parent
                    anchors.leftMargin: 10
                    anchors.rightMargin: 2
                    spacing: 6

                    PlainLabel {
                        text: chip.entry.gameName
                        font.bold: true
                        font.pixelSize: 13
                        Layout.fillWidth: true
                    }
                    Caption {
                        text: qsTr("%1 of %2").arg(chip.entry.waiting).arg(chip.entry.needed)
                        Layout.fillWidth: false
                    }
                    ActionButton {
                        objectName: "acceptBots"
                        visible: chip.entry.botsOffered
                        kind: ActionButton.Quiet
                        ink: Theme.accentText
                        implicitHeight: 28
                        horizontalPadding: 6
                        font.pixelSize: 13
                        text: qsTr("Play with bots")
                        Accessible.description: chip.entry.gameName
                        Layout.rightMargin: -6
                        onClicked: App.quickMatch.acceptBots(chip.index)
                    }
                    IconButton {
                        objectName: "cancelQuickMatch"
                        iconName: "close"
                        implicitHeight: 28
                        text: qsTr("Stop looking")
                        Accessible.description: chip.entry.gameName
                        onClicked: App.quickMatch.cancel(chip.index)
                    }
                }
            }
        }
    }
}
