import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."

RowLayout {
    id: row

    required property var record
    property bool felt: false

    spacing: Theme.spaceLarge

    Figure {
        felt: row.felt
        value: row.record.played
        label: qsTr("Played")
    }
    Figure {
        felt: row.felt
        visible: row.record.winRate >= 0
        value: Words.percent(row.record.winRate)
        label: qsTr("Won")
    }
    Figure {
        felt: row.felt
        value: row.record.rated ? row.record.rating : Words.duration(row.record.seconds)
        label: row.record.rated ? qsTr("Rating") : qsTr("Time")
    }
}
