import QtQuick
import QtQuick.Layouts
import ".."

RowLayout {
    id: row

    required property var record

    uniformCellSizes: true

    Figure {
        value: row.record.played
        label: qsTr("Played")
    }
    Figure {
        visible: row.record.winRate >= 0
        value: Words.percent(row.record.winRate)
        label: qsTr("Won")
    }
    Figure {
        value: row.record.rated ? row.record.rating : Words.duration(row.record.seconds)
        label: row.record.rated ? qsTr("Rating") : qsTr("Time")
    }
}
