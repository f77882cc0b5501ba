import QtQuick
import Cavoke
import ".."

// What can be done with a library's game, given what is on this computer.
ActionButton {
    required property var game
    readonly property bool isHere: ["installed", "declined"].includes(game.standing)
    readonly property bool isPlain: ["new", "update"].includes(game.standing)

    kind: isPlain ? ActionButton.Primary : ActionButton.Secondary
    text: isHere ? qsTr("Open") : game.standing === "update" ? qsTr("Update") : isPlain ? qsTr("Install") : qsTr("Replace…")
    enabled: isHere || !game.needs
    busy: App.installer.view.stage !== "" && App.installer.view.gameId === game.id
    Accessible.description: game.name ?? ""
    onClicked: isHere ? App.getGames.play(game.id) : App.getGames.install(game.source, game.id)
}
