import QtQuick
import Cavoke

// One square of the board, with a faint preview of the mark that a click would make.
Item {
    id: tile

    required property Colors colors
    // "X", "O" or " "
    required property string content
    // The seat whose mark a click would make, or -1.
    required property int offeredSeat
    property bool winning: false
    property bool underCursor: false

    readonly property bool playable: content === " " && offeredSeat >= 0
    readonly property real edge: Math.max(2, Math.round(width * 0.045))

    signal chosen

    Accessible.role: Accessible.Button
    Accessible.onPressAction: chosen()

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: tile.edge
        radius: face.radius
        color: tile.colors.tileEdge
    }
    Rectangle {
        id: face
        y: mouse.pressed && tile.playable ? tile.edge : 0
        width: parent.width
        height: parent.height - tile.edge
        radius: width * 0.16
        color: tile.winning ? tile.colors.winningTile : tile.colors.tile
        border.width: tile.underCursor ? Math.max(3, width * 0.035) : 0
        border.color: Theme.accent

        Behavior on color {
            ColorAnimation {
                duration: Theme.slow
            }
        }

        Mark {
            visible: tile.playable && (mouse.containsMouse || tile.underCursor)
            anchors.centerIn: parent
            width: parent.width * 0.58
            cross: tile.offeredSeat === 0
            ink: Qt.tint(face.color, Qt.alpha(tile.colors.inks[Math.max(0, tile.offeredSeat)], 0.28))
        }
    }
    MouseArea {
        id: mouse
        anchors.fill: parent
        hoverEnabled: !Theme.touch
        cursorShape: tile.playable ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: tile.chosen()
    }
}
