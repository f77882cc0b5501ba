pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// The player's record in one game, with their rating at each place that has rated them.
Card {
    id: card

    required property var entry

    objectName: "gameRecord"
    spacing: Theme.spaceSmall

    RowLayout {
        Heading {
            text: card.entry.name
        }
        IconButton {
            objectName: "gameHistory"
            iconName: "right"
            text: qsTr("History of %1").arg(card.entry.name)
            onClicked: App.history.open(card.entry.gameId, "")
        }
    }
    RecordFigures {
        record: card.entry
    }
    Repeater {
        model: card.entry.ratings

        RowLayout {
            id: rated

            required property var modelData

            objectName: "rating"

            Caption {
                text: qsTr("Rating") + " · " + rated.modelData.place
                wrapMode: Text.Wrap
            }
            PlainLabel {
                text: rated.modelData.rating
                font.bold: true
            }
        }
    }
}
