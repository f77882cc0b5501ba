pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// Two players of a tournament, and how their match stands.
Rectangle {
    id: tile

    required property var entry
    readonly property bool playing: entry.sessionId !== ""

    objectName: "match"
    height: 94
    radius: Theme.radius + 2
    color: entry.note ? Theme.background : Theme.surface
    border.color: playing ? Theme.accentText : Theme.border

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.spaceSmall
        anchors.bottomMargin: Theme.spaceTiny
        spacing: 2

        Repeater {
            model: 2

            RowLayout {
                id: line

                required property int index
                readonly property var player: tile.entry.players[index] ?? null

                spacing: 6
                Layout.preferredHeight: 24

                Avatar {
                    visible: line.player !== null
                    name: line.player?.name ?? ""
                    avatar: line.player?.avatar ?? ""
                    size: 22
                }
                Rectangle {
                    visible: line.player === null
                    implicitWidth: 22
                    implicitHeight: 22
                    radius: 11
                    color: "transparent"
                    border.color: Theme.border
                }
                PlainLabel {
                    text: line.player?.name ?? ""
                    color: line.player?.lost ? Theme.mutedText : Theme.text
                    font.pixelSize: 13
                    font.bold: line.player?.won ?? false
                    Layout.fillWidth: true
                    Accessible.name: font.bold ? qsTr("%1 won").arg(text) : text
                }
                VectorIcon {
                    visible: line.player?.won ?? false
                    name: "check"
                    size: 16
                    color: Theme.success
                }
            }
        }
        Caption {
            visible: !tile.playing
            text: tile.entry.note
            verticalAlignment: Text.AlignVCenter
            Layout.preferredHeight: 28
        }
        ActionButton {
            objectName: tile.entry.mine ? "playTable" : "watchTable"
            visible: tile.playing
            kind: ActionButton.Quiet
            ink: Theme.accentText
            iconName: tile.entry.mine ? "play" : "eye"
            text: tile.entry.mine ? qsTr("Play") : qsTr("Watch")
            implicitHeight: 28
            horizontalPadding: Theme.spaceTiny
            Layout.fillWidth: true
            Accessible.description: tile.entry.players.map(player => player.name).join(" – ")
            onClicked: App.room.view.tournament.openTable(tile.entry.sessionId)
        }
    }
}
