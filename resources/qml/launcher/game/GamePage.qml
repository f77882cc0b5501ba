import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var game: App.game.view

    widest: 1120

    RowLayout {
        spacing: Theme.spaceSmall

        IconButton {
            objectName: "back"
            iconName: "back"
            text: qsTr("Back to the games")
            onClicked: App.shell.go("catalog")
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
            Cover {
                name: page.game.name
                source: App.catalog.view.covers[page.game.gameId] ?? ""
                corner: Theme.radiusLarge
                backdrop: Theme.background
                Layout.fillWidth: true
                Layout.preferredHeight: Math.round((columns.width - columns.sideWidth) * 9 / 16)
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
            PlayCard {},
            SetupCard {},
            Card {
                objectName: "preferences"
                visible: page.game.preferences.view.fields.count > 0
                title: qsTr("Your preferences")

                SettingsForm {
                    form: page.game.preferences
                }
            },
            StandingsCard {},
            OwnCopyCard {}
        ]
    }
}
