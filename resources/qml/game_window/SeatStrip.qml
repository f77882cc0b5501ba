pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import "../launcher/controls" as Launcher

// Who is playing, in one line. It unfolds into the list of seats when that has news, or on a click.
Launcher.PlainButton {
    id: strip

    required property var cards
    required property bool finished
    // The line has room for the clocks of two.
    readonly property bool isPair: cards.length <= 2
    readonly property bool hasScores: cards.some(card => card.score || card.team_score)
    readonly property bool hasNews: finished || hasScores || cards.some(card => (card.clock_seconds !== null && !isPair) || card.role || card.can_switch_to)
    readonly property bool hasAbsent: cards.some(card => card.absent)
    // A turn's clock comes and goes, and the list should not.
    property bool hadNews: false
    // What the player last chose, or null.
    property var choice: null
    readonly property bool unfolded: choice ?? (hadNews || (hasAbsent && !patience.running))
    // Not every game's table says who that is.
    readonly property string opponent: cards.length === 2 && cards.some(card => card.shown) ? cards.find(card => !card.shown).name : ""

    objectName: "seatStrip"
    text: opponent && !unfolded ? qsTr("With %1").arg(opponent) : hasScores ? qsTr("Scores") : qsTr("Players")
    implicitHeight: unfolded ? 24 : 36
    horizontalPadding: Theme.spaceSmall
    focusPolicy: Qt.TabFocus
    Layout.bottomMargin: unfolded ? -Theme.spaceSmall : 0
    Accessible.checkable: true
    Accessible.checked: unfolded
    onHasNewsChanged: hadNews = hadNews || hasNews
    onHasAbsentChanged: patience.restart()
    onFinishedChanged: {
        choice = null;
        hadNews = hasNews;
    }
    onClicked: choice = !unfolded

    // At the start, everyone whose window is still opening is away.
    Timer {
        id: patience
        interval: 2000
    }

    contentItem: RowLayout {
        spacing: Theme.spaceSmall

        PlainLabel {
            id: label
            // Two clocks need its room.
            visible: strip.unfolded || !strip.cards.every(card => card.clock_seconds !== null) || !strip.isPair
            text: strip.text
            color: Theme.mutedText
            font.pixelSize: Theme.fontSmall
            font.bold: true
            Layout.fillWidth: strip.isPair
            Layout.preferredWidth: strip.isPair ? 0 : -1
        }
        Item {
            id: room

            readonly property int places: strip.isPair ? 2 : Math.max(2, Math.floor(width / 32))
            readonly property int faces: strip.unfolded ? 0 : strip.cards.length > places ? places - 1 : strip.cards.length

            // A click is for the whole line.
            enabled: false
            implicitWidth: strip.isPair ? row.width : 0
            Layout.minimumWidth: implicitWidth
            Layout.fillWidth: !strip.isPair || !label.visible
            Layout.fillHeight: true

            Row {
                id: row
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter

                Repeater {
                    model: room.faces

                    Row {
                        id: seat

                        required property int index
                        readonly property var card: strip.cards[index] ?? strip.cards[0]

                        SeatCounter {
                            card: seat.card
                            Accessible.role: Accessible.Graphic
                            Accessible.name: card.name
                        }
                        Countdown {
                            objectName: "seatClock" + card.seat
                            visible: strip.isPair && isFinite(seconds)
                            anchors.verticalCenter: parent.verticalCenter
                            card: seat.card
                        }
                    }
                }
                PlainLabel {
                    visible: room.faces > 0 && room.faces < strip.cards.length
                    anchors.verticalCenter: parent.verticalCenter
                    leftPadding: Theme.spaceTiny
                    text: "+" + (strip.cards.length - room.faces)
                    color: Theme.mutedText
                    font.pixelSize: Theme.fontSmall
                }
            }
        }
        VectorIcon {
            name: strip.unfolded ? "up" : "down"
            size: 16
            color: Theme.mutedText
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: strip.hovered ? Theme.sunken : "transparent"

        FocusRing {
            visible: strip.visualFocus
        }
    }
}
