import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var joining: App.joining.view

    widest: 760

    PageTitle {
        text: qsTr("Join a game")
    }
    CodeCard {}
    Card {
        visible: page.joining.found.count > 0
        title: page.joining.found.count > 1 ? qsTr("Several rooms have this code. Which is your friend's?") : qsTr("Is this your friend's room?")

        Repeater {
            model: page.joining.found

            RoomRow {
                objectName: "foundRoom"
                onChosen: App.joining.joinFound(index)
            }
        }
    }
    Card {
        visible: page.joining.browsable

        RowLayout {
            Heading {
                text: qsTr("Open rooms on %1").arg(App.servers.view.name)
            }
            IconButton {
                iconName: "refresh"
                text: qsTr("Refresh")
                onClicked: App.joining.browse()
            }
        }
        Notice {
            visible: page.joining.listed.count === 0
            busy: page.joining.browsing
            iconName: page.joining.browseProblem ? "warning" : "people"
            text: busy ? "" : page.joining.browseProblem || qsTr("No room is listed right now. Create one from a game's page and list it.")
            Layout.topMargin: 0
            Layout.bottomMargin: 0
        }
        Repeater {
            model: page.joining.listed

            RoomRow {
                objectName: "listedRoom"
                onChosen: App.joining.joinListed(index)
            }
        }
    }
    Notice {
        visible: !page.joining.browsable && page.joining.found.count === 0
        iconName: "signal"
        title: qsTr("No code yet?")
        text: qsTr("One of you opens a game and chooses to host it. Everyone on the same network can then join with the code. For friends elsewhere, the host chooses Invite over the internet.")
    }
}
