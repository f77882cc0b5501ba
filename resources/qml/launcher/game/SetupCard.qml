import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Card {
    id: card

    readonly property var game: App.game.view
    readonly property bool hasBots: game.modes.includes("computer")
    readonly property bool countVaries: game.fewest < game.most && (hasBots || game.modes.includes("pass"))

    visible: hasBots || countVaries || clockForm.hasChoices || game.form.view.fields.count > 0
    title: qsTr("Set-up")
    spacing: Theme.spaceSmall

    FormRow {
        id: count
        visible: card.countVaries
        label: qsTr("Players")

        Stepper {
            objectName: "playerCount"
            label: count.label
            value: card.game.players
            from: card.game.fewest
            to: card.game.most
            Layout.preferredWidth: count.controlWidth
            onCommitted: text => App.game.setPlayers(Number(text) || 0)
        }
    }
    ChoiceRow {
        objectName: "seat"
        visible: card.hasBots
        label: qsTr("You play")
        options: card.game.seats.concat([qsTr("Any seat")])
        current: card.game.seat < 0 ? card.game.seats.length : card.game.seat
        onPicked: index => App.game.setSeat(index < card.game.seats.length ? index : -1)
    }
    ChoiceRow {
        objectName: "botLevel"
        visible: card.hasBots && options.length > 1
        label: qsTr("Computer")
        options: card.game.levels
        current: card.game.level
        onPicked: index => App.game.setLevel(index)
    }
    ClockForm {
        id: clockForm
        clock: card.game.clock
        onPicked: (bank, increment) => App.game.setClock(bank, increment)
        onDaysPicked: days => App.game.setDays(days)
    }
    SettingsForm {
        form: card.game.form
    }
}
