import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Card {
    id: card

    readonly property var game: App.game.view

    visible: game.record.played > 0 || game.ranked
    spacing: Theme.spaceSmall

    Heading {
        visible: card.game.record.played > 0
        text: qsTr("Your record")
    }
    RecordFigures {
        visible: card.game.record.played > 0
        record: card.game.record
        Layout.bottomMargin: card.game.ranked ? Theme.spaceSmall : 0
    }
    Heading {
        visible: card.game.ranked
        text: qsTr("Leaderboard")
    }
    Paragraph {
        visible: card.game.ranked && card.game.leaders.count === 0
        text: qsTr("Nobody is rated yet. Games between people count.")
        font.pixelSize: 13
    }
    Repeater {
        model: card.game.leaders

        RowLayout {
            id: row

            required property var entry

            objectName: "leader"
            spacing: Theme.spaceSmall

            PlainLabel {
                text: row.entry.rank
                color: row.entry.rank <= 3 ? Theme.accentText : Theme.mutedText
                font.bold: true
                Layout.preferredWidth: 22
            }
            Avatar {
                name: row.entry.name
                avatar: row.entry.avatar
                size: 24
            }
            PlainLabel {
                text: row.entry.name
                font.bold: row.entry.mine
                Layout.fillWidth: true
            }
            PlainLabel {
                text: row.entry.rating
                font.bold: true
            }
        }
    }
}
