pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// People who wait, an open room or a game to watch, with the way in.
Rectangle {
    id: row

    required property var entry
    property bool namesGame: true
    readonly property bool queued: entry.kind === "queue" && App.lobby.view.queued.includes(entry.gameId)
    readonly property string doing: ({
            "queue": qsTr("Waiting"),
            "room": entry.freeSeats === 1 ? qsTr("1 free seat") : qsTr("%n free seats", "", entry.freeSeats),
            "watch": qsTr("Playing")
        })[entry.kind]

    objectName: "lobby-" + entry.kind
    implicitHeight: 50
    radius: Theme.radius + 2
    color: Theme.background
    Layout.fillWidth: true

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.spaceSmall
        spacing: Theme.spaceSmall

        Item {
            implicitWidth: 34
            implicitHeight: 34

            Repeater {
                id: faces
                model: row.entry.faces

                Avatar {
                    required property var modelData
                    required property int index

                    x: 12 * index
                    y: 12 * index
                    size: faces.count > 1 ? 22 : 34
                    name: modelData.name
                    avatar: modelData.avatar
                }
            }
        }
        TwoLines {
            title: row.entry.title
            detail: row.namesGame ? row.entry.gameName + " · " + row.doing : row.doing
        }
        ActionButton {
            objectName: "enter"
            kind: row.entry.kind === "queue" && !row.queued ? ActionButton.Primary : ActionButton.Secondary
            enabled: !row.queued
            busy: App.lobby.view.joining === row.entry.target
            implicitHeight: 32
            horizontalPadding: 10
            text: ({
                    "queue": row.queued ? qsTr("Queued") : qsTr("Play"),
                    "room": qsTr("Join"),
                    "watch": qsTr("Watch")
                })[row.entry.kind]
            Accessible.description: row.entry.title + " · " + row.entry.gameName
            onClicked: {
                if (row.entry.kind === "queue")
                    App.lobby.queue(row.entry.target);
                else if (row.entry.kind === "room")
                    App.lobby.join(row.entry.target);
                else
                    App.lobby.watch(row.entry.target);
            }
        }
    }
}
