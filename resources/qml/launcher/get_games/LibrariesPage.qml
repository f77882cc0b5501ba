import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var libraries: App.libraries.view

    widest: 760

    RowLayout {
        spacing: Theme.spaceSmall

        IconButton {
            objectName: "back"
            iconName: "back"
            text: qsTr("Back to Get games")
            onClicked: App.shell.go("get")
        }
        PageTitle {
            text: qsTr("Libraries")
        }
        ActionButton {
            objectName: "refreshLibraries"
            visible: page.libraries.entries.count > 0
            iconName: "refresh"
            busy: page.libraries.refreshing
            text: qsTr("Refresh")
            onClicked: App.libraries.refreshAll()
        }
    }
    Card {
        visible: page.libraries.entries.count > 0
        spacing: 16

        Repeater {
            model: page.libraries.entries

            ColumnLayout {
                id: row

                required property var entry

                objectName: "library"
                spacing: Theme.spaceSmall

                RowLayout {
                    spacing: Theme.space

                    Rectangle {
                        implicitWidth: 40
                        implicitHeight: 40
                        radius: 10
                        color: Theme.felt

                        VectorIcon {
                            anchors.centerIn: parent
                            name: row.entry.isServer ? "globe" : "folder"
                            size: 22
                            color: Theme.accent
                        }
                    }
                    TwoLines {
                        title: row.entry.name
                        detail: row.entry.url
                    }
                    Badge {
                        text: row.entry.games === 1 ? qsTr("1 game") : qsTr("%Ln games", "", row.entry.games)
                    }
                    IconButton {
                        objectName: "removeLibrary"
                        iconName: row.entry.isServer ? "right" : "trash"
                        text: row.entry.isServer ? qsTr("Show in Servers") : qsTr("Remove this library")
                        Accessible.description: row.entry.name
                        onClicked: row.entry.isServer ? App.shell.go("servers") : App.libraries.remove(row.entry.url)
                    }
                }
                Remark {
                    text: row.entry.problem
                    tone: Theme.warning
                }
            }
        }
    }
    AddressCard {
        objectName: "addLibrary"
        title: qsTr("Add a library")
        help: qsTr("A library is a web page of games. Anyone can publish one with “cavoke library build”.")
        placeholder: qsTr("The address of the library's page")
        verb: qsTr("Add")
        kind: ActionButton.Primary
        busy: page.libraries.adding
        problem: page.libraries.addProblem
        onEntered: address => App.libraries.add(address)
    }
    AddressCard {
        objectName: "installOne"
        title: qsTr("Install one game")
        help: qsTr("A game needs no library. You see where it comes from before anything is installed.")
        placeholder: qsTr("The address of a zip or a git repository, or an id")
        verb: qsTr("Get")
        onEntered: address => App.getGames.installFrom(address)
    }
}
