pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import "pieces.mjs" as Pieces

// One side: who plays it, what they have taken, and their clock.
Rectangle {
    id: bar

    required property int seat
    // Beside the board there is height to spare, so the clock gets a row of its own.
    property bool tall: false
    // On a phone the name has a row to itself, and the height is the layout's to choose.
    readonly property bool roomy: Theme.touch
    default property alias buttons: buttons.data

    readonly property var player: cavoke.players.find(player => player.seat === seat)
    readonly property string side: seat === 0 ? qsTr("White") : qsTr("Black")
    readonly property bool active: cavoke.view.turn === seat && !cavoke.result && !cavoke.view.ending
    readonly property bool checked: active && !!cavoke.view.check
    readonly property string haul: (seat === 0 ? "qrbnp" : "QRBNP").split("").map(kind => kind.repeat(cavoke.view.captured.split(kind).length - 1)).join("")
    readonly property int lead: cavoke.view.board.split("").reduce((sum, piece) => sum + ({P: 1, N: 3, B: 3, R: 5, Q: 9}[piece.toUpperCase()] ?? 0) * (piece < "a" === (seat === 0) ? 1 : -1), 0)

    implicitHeight: tall && clock.visible ? 112 : 52
    radius: Theme.radius + 2
    color: Theme.raised
    border.width: 2
    border.color: active ? Theme.accent : Theme.border

    RowLayout {
        x: bar.roomy ? 10 : 8
        width: (bar.tall || !clock.visible ? bar.width : clock.x) - x - 6
        height: bar.roomy ? bar.height : 52
        spacing: Theme.spaceSmall

        Avatar {
            name: nameLabel.text
            bot: bar.player?.bot ?? false
            size: bar.roomy ? 44 : 36
        }
        ColumnLayout {
            spacing: bar.roomy ? 2 : 0

            RowLayout {
                spacing: 6

                PlainLabel {
                    id: nameLabel
                    Layout.fillWidth: true
                    Layout.maximumWidth: Math.ceil(implicitWidth)
                    text: bar.player?.name ?? bar.side
                    wrapMode: bar.roomy ? Text.Wrap : Text.NoWrap
                    maximumLineCount: 2
                    font.pixelSize: bar.roomy && text.length <= 16 ? Theme.fontHeading : Theme.fontBody
                    font.bold: true
                }
                Item {
                    id: besideName
                    visible: bar.active && !bar.roomy
                    implicitWidth: badge.width
                    implicitHeight: badge.height
                }
            }
            Item {
                id: taken

                readonly property real step: Math.min(13, (width - 54) / Math.max(1, bar.haul.length - 1))

                objectName: "taken" + bar.seat
                Layout.fillWidth: true
                implicitHeight: 22
                Accessible.role: Accessible.StaticText
                Accessible.name: qsTr("%1. Pieces taken: %2").arg(bar.side).arg(bar.haul.length)

                // Black pieces would be lost on the dark theme's panel.
                Rectangle {
                    id: tray
                    visible: bar.haul !== ""
                    y: 1
                    width: 24 + (bar.haul.length - 1) * taken.step
                    height: 21
                    radius: 6
                    color: Theme.dark ? "#86a09a" : Theme.sunken
                }
                Repeater {
                    model: bar.haul.length

                    TableArt {
                        required property int index

                        x: 12 + index * taken.step
                        y: 11.5
                        layers: Pieces.drawing(bar.haul[index] ?? "p", 21)
                    }
                }
                PlainLabel {
                    objectName: "lead" + bar.seat
                    x: bar.haul ? tray.width + 5 : 0
                    anchors.verticalCenter: parent.verticalCenter
                    text: bar.lead > 0 ? "+" + bar.lead : bar.haul ? "" : bar.side
                    color: Theme.mutedText
                    font.pixelSize: Theme.fontSmall
                }
            }
        }
        Row {
            id: buttons
        }
    }
    Rectangle {
        id: badge
        parent: bar.roomy ? bar : besideName
        visible: bar.active
        // On the bar's upper edge, where it takes nothing from the name.
        x: bar.roomy ? 62 : 0
        y: bar.roomy ? -8 : 0
        width: status.implicitWidth + 14
        height: 18
        radius: 9
        color: bar.checked ? "#b0261c" : Theme.accent

        PlainLabel {
            id: status
            objectName: "status" + bar.seat
            anchors.centerIn: parent
            text: bar.checked ? qsTr("In check") : cavoke.myTurn ? qsTr("Your move") : qsTr("To move")
            color: bar.checked ? "white" : Theme.accentInk
            font.pixelSize: Theme.fontSmall
            font.bold: true
        }
    }
    TableClock {
        id: clock
        objectName: "clock" + bar.seat
        x: bar.width - width - (bar.roomy ? 10 : 7)
        y: bar.tall ? bar.height - height - 7 : Math.round((bar.height - height) / 2)
        width: bar.tall ? bar.width - 14 : implicitWidth
        height: bar.tall ? 52 : bar.roomy ? 42 : 38
        clocks: cavoke.clocks
        seat: bar.seat
        onLowChanged: {
            if (low && running && seat === cavoke.seat)
                cavoke.playSound("sounds/hurry.wav");
        }
    }
}
