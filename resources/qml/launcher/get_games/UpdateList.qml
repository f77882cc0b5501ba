pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Card {
    id: card

    readonly property var updates: App.updating.view.updates

    objectName: "updateList"

    RowLayout {
        Heading {
            text: qsTr("Updates")
            Layout.fillWidth: true
        }
        ActionButton {
            objectName: "updateAll"
            visible: App.updating.view.canUpdateAll
            implicitHeight: 32
            text: qsTr("Update all")
            onClicked: App.updating.updateAll()
        }
    }
    Repeater {
        model: card.updates

        RowLayout {
            id: row

            required property var entry

            spacing: Theme.space

            Cover {
                name: row.entry.name
                source: App.getGames.coverOf(row.entry.source, row.entry.id)
                corner: 6
                implicitWidth: 58
                implicitHeight: 36
            }
            TwoLines {
                title: (row.entry.name + " " + row.entry.version).trim()
                detail: row.entry.sourceName
            }
            ActionButton {
                objectName: "update"
                kind: ActionButton.Primary
                implicitHeight: 32
                text: qsTr("Update")
                Accessible.description: row.entry.name
                onClicked: App.updating.update(row.entry.id)
            }
        }
    }
    Caption {
        readonly property int more: App.updating.view.count - card.updates.count

        text: more > 0 ? qsTr("%n more will show here as you install these.", "", more) : ""
    }
}
