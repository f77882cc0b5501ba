import QtQuick
import Cavoke
import ".."
import "../controls"

Card {
    id: card

    readonly property var room: App.room.view
    readonly property bool editable: room.isHost && room.phase === "waiting"
    readonly property var clocks: [0, 15, 30, 60, 120, 300, 900]

    visible: room.live && room.gameId !== "" && !room.tournament.view.underWay
    title: qsTr("Set-up")
    padding: 14
    spacing: Theme.spaceSmall

    SettingsForm {
        form: card.room.form
        editable: card.editable
    }
    ClockForm {
        clock: card.room.clock
        editable: card.editable
        onPicked: (bank, increment) => App.room.setClock(bank, increment)
        onDaysPicked: days => App.room.setDays(days)
    }
    ChoiceRow {
        objectName: "turnClock"
        visible: card.room.hasTurns && card.room.clock.days === 0
        label: qsTr("Time for a turn")
        editable: card.editable
        options: card.clocks.map(seconds => seconds ? Words.duration(seconds) : qsTr("No limit"))
        current: card.clocks.indexOf(card.room.turnSeconds)
        otherText: Words.duration(card.room.turnSeconds)
        onPicked: index => App.room.setTurnSeconds(card.clocks[index])
    }
    FormRow {
        id: listing
        visible: card.room.canList
        label: qsTr("List this room")
        help: qsTr("Anyone on the server can then find it and join.")

        Toggle {
            objectName: "listed"
            text: listing.label
            on: card.room.listed
            onClicked: App.room.setListed(!on)
        }
    }
}
