import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."

// Each player's time for the whole game. `clock` is made by clock_choices.py.
ColumnLayout {
    id: form

    required property var clock
    property bool editable: true

    signal picked(int bank, int increment)

    visible: clock.banks.length > 0
    spacing: Theme.spaceSmall

    ChoiceRow {
        objectName: "bank"
        label: qsTr("Time for each player")
        editable: form.editable
        options: form.clock.banks.map(seconds => seconds ? Words.exactDuration(seconds) : qsTr("No clock"))
        current: form.clock.banks.indexOf(form.clock.bank)
        onPicked: index => form.picked(form.clock.banks[index], form.clock.increment)
    }
    ChoiceRow {
        objectName: "increment"
        visible: form.clock.bank > 0
        label: qsTr("Added for each move")
        editable: form.editable
        options: form.clock.increments.map(seconds => seconds ? Words.exactDuration(seconds) : qsTr("Nothing"))
        current: form.clock.increments.indexOf(form.clock.increment)
        onPicked: index => form.picked(form.clock.bank, form.clock.increments[index])
    }
}
