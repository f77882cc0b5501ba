import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Card {
    color: Theme.felt
    border.color: Theme.dark ? Theme.border : Theme.felt

    RowLayout {
        spacing: 16

        VectorIcon {
            name: "people"
            size: 32
            color: Theme.accent
        }
        ColumnLayout {
            spacing: 2

            Heading {
                text: qsTr("Better with friends")
                color: Theme.feltInk
            }
            Paragraph {
                text: qsTr("Open a game to get a code for your friends, or join with theirs.")
                color: Theme.mutedFeltInk
                font.pixelSize: 13
            }
        }
        ActionButton {
            iconName: "enter"
            text: qsTr("Join with a code")
            onClicked: App.shell.go("join")
        }
    }
}
