import QtQuick
import Cavoke
import "../game_window"

// One seat: its header, and its copy of the game at a size that a player could have.
Rectangle {
    id: tile

    required property Session session
    required property var entry
    required property var gameSeat
    property size stage
    property bool enlarged
    property bool thumbnail
    property bool waiting
    property alias stacked: header.stacked
    readonly property bool hasKeyboard: game.activeFocus

    signal chosen
    signal resizeAsked

    function takeKeyboard(): void {
        game.forceActiveFocus();
    }

    radius: Theme.radius
    color: entry.toMove ? Theme.accent : Theme.surface
    border.color: entry.toMove ? Qt.darker(Theme.accent, 1.15) : Theme.border

    Connections {
        target: tile.gameSeat

        function onRefused(reason: string): void {
            refusal.show(reason);
        }
    }

    SeatHeader {
        id: header
        width: parent.width
        session: tile.session
        entry: tile.entry
        enlarged: tile.enlarged
        showsButtons: !tile.thumbnail
        onChosen: tile.chosen()
        onResizeAsked: tile.resizeAsked()
    }
    Rectangle {
        id: frame
        anchors.fill: parent
        anchors.margins: 3
        anchors.topMargin: header.height
        color: Theme.sunken
        clip: true

        GameView {
            id: game
            // What its errors take up is not drawn over it.
            readonly property real lost: problems.visible && !gameSeat.failed ? problems.height : 0
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -lost / 2
            anchors.alignWhenCentered: false
            width: tile.stage.width
            height: tile.stage.height
            scale: Math.max(0.02, Math.min(frame.width / width, (frame.height - lost) / height, tile.session.phoneSize ? 1 : Infinity))
            gameSeat: tile.gameSeat
            showsProblems: false
        }
        PlainLabel {
            anchors.fill: parent
            padding: Theme.spaceSmall
            visible: text !== ""
            text: tile.entry.blank
            color: Theme.mutedText
            font.pixelSize: Theme.fontSmall
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }
        SeatProblems {
            id: problems
            gameSeat: tile.gameSeat
        }
        // Small, since shading the whole seat would have its old game drawn once more.
        Rectangle {
            visible: tile.waiting
            anchors.centerIn: parent
            width: 36
            height: 36
            radius: 18
            color: Theme.surface
            border.color: Theme.border

            // Not a spinner: twenty of those would slow the very load that they wait for.
            VectorIcon {
                anchors.centerIn: parent
                name: "refresh"
                color: Theme.mutedText
            }
        }
        // A click gives the seat the keyboard and goes on to the game, unless that is too small to aim at.
        MouseArea {
            anchors.fill: parent
            hoverEnabled: tile.thumbnail
            onPressed: mouse => {
                mouse.accepted = tile.thumbnail || tile.waiting;
                tile.chosen();
            }
        }
        Toast {
            id: refusal
            objectName: "refusal"
        }
    }
    FocusRing {
        visible: tile.hasKeyboard
        // In the dark theme the usual colour is also that of the seat to move.
        border.color: Theme.text
    }
}
