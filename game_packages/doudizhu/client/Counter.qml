pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "plays.mjs" as Plays

// How many cards of each rank this seat has not seen.
Plaque {
    id: counter

    required property string unseen
    required property real step
    readonly property color goneInk: "#8fa6b8"

    width: row.width + 10
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Cards not seen yet")

    Row {
        id: row
        anchors.centerIn: parent

        Repeater {
            model: Plays.RANKS.split("").reverse()

            Column {
                id: column

                required property string modelData
                readonly property int count: Plays.countOf(counter.unseen, modelData)

                width: counter.step
                spacing: 3

                PlainLabel {
                    anchors.horizontalCenter: parent.horizontalCenter
                    height: 16
                    text: ({T: "10", B: "★", R: "★"})[column.modelData] ?? column.modelData
                    color: column.count === 0 ? counter.goneInk : column.modelData === "R" ? "#ff8a7a" : Theme.feltInk
                    font.pixelSize: Theme.fontSmall
                    font.bold: true
                    verticalAlignment: Text.AlignVCenter
                    Accessible.name: Plays.rankName(column.modelData)
                }
                Rectangle {
                    anchors.horizontalCenter: parent.horizontalCenter
                    width: counter.step - 3
                    height: 18
                    radius: 4
                    // Four unseen may be a bomb.
                    color: column.count === 4 ? "#40f6b632" : column.count > 0 ? "#1affffff" : "transparent"

                    PlainLabel {
                        objectName: "unseen" + column.modelData
                        anchors.centerIn: parent
                        text: column.count
                        color: column.count === 4 ? "#ffd980" : column.count > 0 ? Theme.feltInk : counter.goneInk
                        font.pixelSize: Theme.fontSmall
                    }
                }
            }
        }
    }
}
