import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// Above the catalog, until it is dismissed.
Card {
    id: card

    readonly property var news: App.updating.view.news
    readonly property int count: App.updating.view.count

    objectName: "updateNews"
    padding: 10

    RowLayout {
        spacing: Theme.spaceSmall

        VectorIcon {
            name: "save"
            color: Theme.accentText
            Layout.leftMargin: Theme.spaceTiny
        }
        Paragraph {
            text: card.count > 1 ? qsTr("%n games have updates.", "", card.count) : qsTr("%1 has an update.").arg(card.news.name ?? "")
            color: Theme.text
            lineHeight: 1
        }
        ActionButton {
            objectName: "update"
            kind: ActionButton.Primary
            implicitHeight: 32
            text: card.count > 1 ? qsTr("Show them") : qsTr("Update")
            onClicked: card.count > 1 ? App.getGames.carryOn({}) : App.updating.update(card.news.id)
        }
        IconButton {
            objectName: "dismiss"
            iconName: "close"
            text: qsTr("Dismiss")
            onClicked: App.updating.dismiss()
        }
    }
}
