import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// Fills what the games leave of the catalog's last row.
Rectangle {
    id: tile

    implicitHeight: column.implicitHeight + 2 * Theme.spaceLarge
    radius: Theme.radiusLarge
    color: Theme.felt
    border.color: Theme.dark ? Theme.border : Theme.felt

    ColumnLayout {
        id: column
        anchors.centerIn: parent
        width: Math.min(320, tile.width - 2 * Theme.spaceLarge)
        spacing: Theme.space

        Row {
            visible: column.width > implicitWidth
            spacing: Theme.spaceTiny
            Layout.alignment: Qt.AlignHCenter
            Layout.bottomMargin: Theme.spaceTiny

            Repeater {
                model: Array(6).fill("•")

                CodeTile {
                    rotation: [-6, 3, -2, 4, -4, 7][index]
                }
            }
        }
        Heading {
            text: qsTr("Better with friends")
            color: Theme.feltInk
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
        }
        Paragraph {
            text: qsTr("Open a game to get a six-digit code for your friends, or join with theirs.")
            color: Theme.mutedFeltInk
            font.pixelSize: 13
            horizontalAlignment: Text.AlignHCenter
        }
        ActionButton {
            text: qsTr("Join with a code")
            Layout.alignment: Qt.AlignHCenter
            onClicked: App.shell.go("join")
        }
    }
}
