import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// What a library says of one of its games.
ScrollPage {
    id: page

    readonly property var game: App.getGames.view.details
    readonly property bool isListed: game.id !== undefined

    widest: 1120

    RowLayout {
        spacing: Theme.spaceSmall

        IconButton {
            objectName: "back"
            iconName: "back"
            text: qsTr("Back to Get games")
            onClicked: {
                App.getGames.view.games.comeBack();
                App.shell.go("get");
            }
        }
        PageTitle {
            text: page.game.name ?? ""
        }
        Badge {
            visible: page.isListed
            iconName: "people"
            text: page.isListed ? Words.players(page.game.fewest, page.game.most, page.game.counts) : ""
        }
    }
    Notice {
        visible: !page.isListed
        title: qsTr("The library no longer offers this game")
    }
    Columns {
        id: columns
        visible: page.isListed

        main: [
            Gallery {
                name: page.game.name ?? ""
                cover: page.game.cover ?? ""
                screenshots: page.game.screenshots ?? []
                pictureWidth: columns.width - columns.sideWidth
            },
            Paragraph {
                objectName: "description"
                text: page.game.description ?? ""
                color: Theme.text
                font.pixelSize: 15
            }
        ]
        side: [
            Card {
                objectName: "standing"

                GetButton {
                    id: button
                    objectName: "get"
                    game: page.game
                    iconName: isHere ? "play" : "save"
                    implicitHeight: 48
                    Layout.fillWidth: true
                }
                Remark {
                    text: page.game.needs && !button.isHere ? qsTr("It needs Cavoke %1 or newer. Update Cavoke to install it.").arg(page.game.needs) : ""
                }
                Caption {
                    text: ({
                            "installed": qsTr("It is installed on this computer."),
                            "update": qsTr("Games in progress keep their version, and you can go back to the one that you have."),
                            "declined": qsTr("You went back from this version. Its page lets you switch again."),
                            "other": qsTr("A game with the same id is installed from somewhere else. This one would take its place."),
                            "bundled": qsTr("Cavoke comes with a game that has the same id. This one would take its place.")
                        })[page.game.standing] ?? ""
                    wrapMode: Text.Wrap
                }
            },
            GameFacts {
                game: page.game
                more: [[qsTr("Download"), Words.bytes(page.game.bytes ?? 0)], [qsTr("Library"), page.game.sourceName], [qsTr("Address"), page.game.sourceLabel]]
                onTagChosen: tag => {
                    App.getGames.showTagged(tag);
                    App.shell.go("get");
                }
            }
        ]
    }
}
