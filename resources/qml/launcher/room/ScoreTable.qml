pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import "../controls"

// People by rank, with their wins, draws and losses. `rows` is made by room_rounds.py.
ColumnLayout {
    id: table

    required property var rows
    property bool hasPoints: false
    readonly property var titles: [qsTr("Won"), qsTr("Drawn"), qsTr("Lost")].concat(hasPoints ? [qsTr("Points")] : [])

    component Title: Caption {
        horizontalAlignment: Text.AlignHCenter
        Layout.fillWidth: false
        Layout.preferredWidth: Math.max(40, Math.ceil(implicitWidth))
    }

    spacing: 2

    RowLayout {
        spacing: Theme.spaceSmall
        Layout.alignment: Qt.AlignRight
        Layout.rightMargin: Theme.spaceSmall

        Repeater {
            id: heads
            model: table.titles

            Title {
                required property string modelData
                text: modelData
            }
        }
    }
    Repeater {
        model: table.rows

        Rectangle {
            id: row

            required property var entry

            objectName: "scoreRow"
            implicitHeight: 36
            radius: Theme.radius
            color: entry.mine ? Theme.background : "transparent"
            Layout.fillWidth: true

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.spaceSmall
                anchors.rightMargin: Theme.spaceSmall
                spacing: Theme.spaceSmall

                PlainLabel {
                    text: row.entry.rank
                    color: row.entry.rank === 1 ? Theme.accentText : Theme.mutedText
                    font.bold: true
                    Layout.minimumWidth: 18
                }
                Avatar {
                    name: row.entry.name
                    avatar: row.entry.avatar
                    size: 26
                }
                PlainLabel {
                    text: row.entry.name
                    font.bold: row.entry.mine
                    Layout.fillWidth: true
                }
                Badge {
                    visible: text !== ""
                    text: row.entry.note
                }
                Repeater {
                    model: heads.count

                    PlainLabel {
                        required property int index

                        text: row.entry.figures[index] ?? row.entry.points
                        font.bold: index === (table.hasPoints ? 3 : 0)
                        color: font.bold ? Theme.text : Theme.mutedText
                        horizontalAlignment: Text.AlignHCenter
                        Layout.preferredWidth: heads.itemAt(index)?.width ?? 40
                        Accessible.name: table.titles[index] + ": " + text
                    }
                }
            }
        }
    }
}
