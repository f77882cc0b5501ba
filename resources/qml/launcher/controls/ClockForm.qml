import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."

// Live play with each player's time, or days a turn. `clock` is made by clock_choices.py.
ColumnLayout {
    id: form

    required property var clock
    property bool editable: true
    readonly property bool hasChoices: clock.banks.length > 0 || clock.dayChoices.length > 0
    readonly property bool live: clock.days === 0

    signal picked(int bank, int increment)
    // 0 is live play.
    signal daysPicked(int days)

    visible: hasChoices
    spacing: Theme.spaceSmall

    ChoiceRow {
        objectName: "pace"
        visible: form.clock.dayChoices.length > 0
        label: qsTr("Pace")
        help: form.live ? "" : qsTr("Nobody has to stay. The inbox tells each player when it is their turn.")
        editable: form.editable
        options: [qsTr("Live")].concat(form.clock.dayChoices.map(days => days === 1 ? qsTr("1 day a turn") : qsTr("%n days a turn", "", days)))
        current: form.clock.dayChoices.indexOf(form.clock.days) + 1
        onPicked: index => form.daysPicked(index ? form.clock.dayChoices[index - 1] : 0)
    }
    ChoiceRow {
        objectName: "bank"
        visible: form.live && form.clock.banks.length > 0
        label: qsTr("Time for each player")
        editable: form.editable
        options: form.clock.banks.map(seconds => seconds ? Words.exactDuration(seconds) : qsTr("No clock"))
        current: form.clock.banks.indexOf(form.clock.bank)
        onPicked: index => form.picked(form.clock.banks[index], form.clock.increment)
    }
    ChoiceRow {
        objectName: "increment"
        visible: form.live && form.clock.bank > 0
        label: qsTr("Added for each move")
        editable: form.editable
        options: form.clock.increments.map(seconds => seconds ? Words.exactDuration(seconds) : qsTr("Nothing"))
        current: form.clock.increments.indexOf(form.clock.increment)
        onPicked: index => form.picked(form.clock.bank, form.clock.increments[index])
    }
}
