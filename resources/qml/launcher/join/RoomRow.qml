import QtQuick
import QtQuick.Layouts
import Cavoke
import "../controls"

RowLayout {
    id: row

    required property var entry
    required property int index

    signal chosen

    spacing: Theme.space

    Avatar {
        name: row.entry.hostName
        size: 40
    }
    TwoLines {
        title: row.entry.name
        detail: [row.entry.gameName, row.entry.place, qsTr("Hosted by %1").arg(row.entry.hostName)].filter(Boolean).join(" · ")
    }
    Badge {
        visible: row.entry.gameName !== ""
        tone: !row.entry.playing && row.entry.freeSeats > 0 ? Theme.success : Theme.mutedText
        text: row.entry.playing ? qsTr("Playing") : row.entry.freeSeats > 0 ? qsTr("%1 free").arg(row.entry.freeSeats) : qsTr("No free seat")
    }
    ActionButton {
        objectName: "joinRoom"
        text: qsTr("Join")
        Accessible.description: row.entry.name
        onClicked: row.chosen()
    }
}
