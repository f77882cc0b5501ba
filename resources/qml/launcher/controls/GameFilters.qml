import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."

// Narrows a GameSearch by players, play time and tag.
RowLayout {
    id: filters

    property var search: App.catalog
    readonly property var view: search.view
    readonly property var counts: [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20]
    readonly property var times: [0, 10, 30, 60, -60]

    component Filter: Chooser {
        Layout.fillWidth: true
        Layout.maximumWidth: Math.min(implicitWidth, 240)
    }

    spacing: Theme.spaceSmall

    Filter {
        objectName: "playersFilter"
        label: qsTr("Players")
        options: filters.counts.map(count => count ? Words.players(count, count, []) : qsTr("Any players"))
        current: filters.counts.indexOf(filters.view.players)
        onPicked: index => filters.search.setPlayers(filters.counts[index])
    }
    Filter {
        objectName: "timeFilter"
        label: qsTr("Play time")
        options: filters.times.map(minutes => minutes ? (minutes > 0 ? qsTr("Up to %1") : qsTr("Over %1")).arg(Words.duration(60 * Math.abs(minutes))) : qsTr("Any length"))
        current: filters.times.indexOf(filters.view.minutes)
        onPicked: index => filters.search.setMinutes(filters.times[index])
    }
    Filter {
        objectName: "tagFilter"
        label: qsTr("Tag")
        text: current ? options[current] : filters.view.tag || options[0]
        options: [qsTr("Any tag")].concat(filters.view.tagNames)
        current: filters.view.tags.indexOf(filters.view.tag) + 1
        onPicked: index => filters.search.setTag(index ? filters.view.tags[index - 1] : "")
    }
    IconButton {
        objectName: "clearFilters"
        visible: filters.view.filtered
        iconName: "close"
        text: qsTr("Clear the filters")
        onClicked: filters.search.clearFilters()
    }
    Caption {
        objectName: "gameCount"
        text: filters.view.games.total === 1 ? qsTr("1 game") : qsTr("%Ln games", "", filters.view.games.total)
        horizontalAlignment: Text.AlignRight
        Layout.minimumWidth: implicitWidth
    }
}
