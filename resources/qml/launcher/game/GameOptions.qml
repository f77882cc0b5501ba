pragma Translator: "GamePage"
import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"
import "../get_games"

// What a game's page has under the ways to start.
ColumnLayout {
    id: options

    readonly property var game: App.game.view
    readonly property string gameId: game.gameId

    spacing: 16
    onGameIdChanged: {
        App.keeping.describe(gameId);
        App.updating.describe(gameId);
    }

    KeepButton {
        place: "page"
        Layout.fillWidth: true
    }
    SetupCard {}
    Card {
        objectName: "preferences"
        visible: options.game.preferences.view.fields.count > 0
        title: qsTr("Your preferences")

        SettingsForm {
            form: options.game.preferences
        }
    }
    StandingsCard {}
    GameFacts {
        game: App.catalog.view.details
        more: [[qsTr("From"), App.servers.view.current === 0 ? App.updating.view.copy.origin : ""]]
        onTagChosen: tag => {
            App.catalog.showTagged(tag);
            App.shell.go("catalog");
        }
    }
    OwnCopyCard {}
}
