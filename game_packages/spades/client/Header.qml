pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "art.js" as Art

// Each team's points and bags, and how far it has come with its bid.
Item {
    id: header

    required property Game game
    // One above the other. Side by side, they leave a gap for the score sheet's button.
    required property bool stacked

    Repeater {
        model: 2

        Rectangle {
            id: plaque

            required property int index
            readonly property int team: header.game.teams[index]
            readonly property var view: header.game.view
            readonly property var bidders: [team, team + 2].filter(seat => view.bids[seat] > 0)
            readonly property int bid: bidders.reduce((sum, seat) => sum + view.bids[seat], 0)
            readonly property int taken: bidders.reduce((sum, seat) => sum + view.tricks[seat], 0)
            readonly property color tone: Art.teamColors[team]

            x: index * (header.width - width)
            y: header.stacked ? index * (height + 2) : 0
            width: header.stacked ? header.width : header.width / 2 - 44
            height: header.stacked ? 49 : 52
            radius: 10
            color: "#cc081a15"
            border.color: Qt.alpha(tone, 0.55)

            PlainLabel {
                x: 10
                y: 5
                width: parent.width - progress.width - 22
                text: header.game.teamName(plaque.team)
                color: plaque.tone
                font.pixelSize: 12
                font.bold: true
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 11
            }
            PlainLabel {
                objectName: "total" + plaque.team
                x: 10
                y: 19
                text: String(plaque.view.totals[plaque.team]).replace("-", "−")
                color: Theme.feltInk
                font.pixelSize: 24
                font.bold: true
            }
            PlainLabel {
                id: progress
                x: parent.width - width - 10
                y: 5
                text: plaque.bid > 0 ? qsTr("%1 of %2").arg(plaque.taken).arg(plaque.bid) : ""
                color: plaque.taken >= plaque.bid ? "#8fe8b0" : Theme.feltInk
                font.pixelSize: 12
                font.bold: true
                Accessible.name: qsTr("Tricks taken: %1 of %2").arg(plaque.taken).arg(plaque.bid)
            }
            PlainLabel {
                x: parent.width - width - 10
                y: 22
                text: qsTr("Bags: %1").arg(plaque.view.bags[plaque.team])
                color: Theme.mutedFeltInk
                font.pixelSize: 12
            }
            Row {
                x: parent.width - width - 10
                y: 40
                spacing: 2

                Repeater {
                    model: 10

                    Rectangle {
                        required property int index

                        width: 5
                        height: 5
                        radius: 2.5
                        color: index >= plaque.view.bags[plaque.team] ? "#33ffffff" : index >= 6 ? "#ff9a8b" : plaque.tone
                    }
                }
            }
        }
    }
}
