import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"
import "../lobby"
import "../get_games"

// It can open before the launcher is ready, with what the first screen remembers.
ScrollPage {
    id: page

    readonly property var game: App.game.view
    readonly property string gameId: game.gameId
    readonly property var details: App.catalog.view.details

    widest: 1120
    onGameIdChanged: App.catalog.describe(gameId)

    RowLayout {
        spacing: Theme.spaceSmall

        IconButton {
            objectName: "back"
            iconName: "back"
            text: qsTr("Back to the games")
            onClicked: {
                App.catalog.view.games.comeBack();
                App.shell.go("catalog");
            }
        }
        PageTitle {
            text: page.game.name
        }
        Badge {
            iconName: "people"
            text: Words.players(page.game.fewest, page.game.most, page.game.counts)
        }
    }
    Columns {
        id: columns

        main: [
            Gallery {
                name: page.game.name
                cover: page.details.cover ?? ""
                screenshots: page.details.screenshots ?? []
                pictureWidth: columns.width - columns.sideWidth
            },
            Paragraph {
                text: page.game.description
                color: Theme.text
                font.pixelSize: 15
            },
            Caption {
                text: page.game.roles ? qsTr("Roles: %1").arg(page.game.roles) : ""
                wrapMode: Text.Wrap
            },
            Caption {
                objectName: "teams"
                text: page.game.teams.length > 1 ? qsTr("Teams: %1").arg(page.game.teams.join(qsTr(" against "))) : ""
                wrapMode: Text.Wrap
            },
            Repeater {
                model: App.ready ? 1 : 0

                GameLobbyCard {}
            },
            Card {
                visible: page.game.howToPlay !== ""
                title: qsTr("How to play")

                Paragraph {
                    objectName: "howToPlay"
                    // Made by markdown.py, which writes no tag that fetches or links.
                    textFormat: Text.RichText
                    text: page.game.howToPlay
                    color: Theme.text
                    elide: Text.ElideNone
                    clip: true
                }
            }
        ]
        side: [
            Repeater {
                model: App.ready ? 1 : 0

                UpdateCard {}
            },
            PlayCard {},
            Loader {
                source: App.ready ? "GameOptions.qml" : ""
                Layout.fillWidth: true
            }
        ]
    }
}
