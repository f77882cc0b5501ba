pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"
import "../friends"

// The totals of the games that pass the filters. With a person chosen, they are the head-to-head.
FeltCard {
    id: card

    readonly property var history: App.history.view
    readonly property var found: history.found
    readonly property var rival: history.rival
    readonly property bool headToHead: history.person >= 0

    objectName: "summary"

    RowLayout {
        spacing: Theme.space

        Avatar {
            visible: card.headToHead
            name: card.rival.name
            avatar: card.rival.avatar
            size: 44
            border.width: 2
            border.color: Theme.feltInk
        }
        ColumnLayout {
            spacing: 1

            Heading {
                text: card.headToHead ? qsTr("You and %1").arg(card.rival.name) : card.history.gameNames[card.history.game] ?? qsTr("All games")
                color: Theme.feltInk
                wrapMode: Text.Wrap
                maximumLineCount: 2
            }
            Caption {
                text: (card.found.played === 1 ? qsTr("1 game") : qsTr("%n games", "", card.found.played)) + " · " + Words.duration(card.found.seconds)
                color: Theme.mutedFeltInk
            }
        }
    }
    Item {
        Layout.fillHeight: true
    }
    RowLayout {
        spacing: Theme.space

        Figure {
            objectName: "wins"
            felt: true
            value: card.found.wins
            label: qsTr("Won")
        }
        Figure {
            objectName: "draws"
            felt: true
            value: card.found.draws
            label: qsTr("Drawn")
        }
        Figure {
            objectName: "losses"
            felt: true
            value: card.found.losses
            label: qsTr("Lost")
        }
    }
    Row {
        id: shares

        readonly property var counts: [card.found.wins, card.found.draws, card.found.losses]
        readonly property int decided: counts[0] + counts[1] + counts[2]

        visible: decided > 0
        Layout.fillWidth: true
        Layout.preferredWidth: 0

        Repeater {
            model: [Theme.accent, Theme.mutedFeltInk, Qt.alpha(Theme.feltInk, 0.2)]

            Item {
                id: share

                required property int index
                required property color modelData

                width: shares.width * shares.counts[index] / Math.max(1, shares.decided)
                height: 6

                Rectangle {
                    width: Math.max(0, share.width - 2)
                    height: 6
                    radius: 3
                    color: share.modelData
                }
            }
        }
    }
    AddFriendButton {
        offered: card.headToHead
        iconOnly: false
        serverKey: card.rival.serverKey
        userId: card.rival.userId
        name: card.rival.name
    }
}
