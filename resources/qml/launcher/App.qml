pragma Singleton
import QtQuick

// The view models of launcher/desktop. Each has slots to call and a `view` to bind to.
QtObject {
    readonly property var models: viewModels // qmllint disable unqualified
    // Until then there is only what stand_ins.py lists.
    readonly property bool ready: viewModelsAreReal // qmllint disable unqualified

    readonly property var account: models.account
    readonly property var activity: models.activity
    readonly property var catalog: models.catalog
    readonly property var friends: models.friends
    readonly property var game: models.game
    readonly property var getGames: models.getGames
    readonly property var installer: models.installer
    readonly property var keeping: models.keeping
    readonly property var libraries: models.libraries
    readonly property var updating: models.updating
    readonly property var history: models.history
    readonly property var hosting: models.hosting
    readonly property var inbox: models.inbox
    readonly property var introduction: models.introduction
    readonly property var joining: models.joining
    readonly property var installing: models.installing
    readonly property var lobby: models.lobby
    readonly property var preferences: models.preferences
    readonly property var quickMatch: models.quickMatch
    readonly property var room: models.room
    readonly property var servers: models.servers
    readonly property var shell: models.shell
    readonly property var storage: models.storage
    readonly property var openGames: models.open_games
}
