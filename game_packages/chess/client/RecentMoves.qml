import QtQuick
import Cavoke

// The last few moves, for a phone, which has no log beside the game.
Rectangle {
    id: strip

    readonly property var moves: Array.from(cavoke.view.recent)

    signal flipAsked

    radius: Theme.radius + 2
    color: "#40000000"

    PlainLabel {
        objectName: "recent"
        x: 14
        width: flip.x - x
        height: strip.height
        // A move stays on one line with its number.
        text: strip.moves.map(move => move.replace(" ", "\u00a0")).join("   ") || qsTr("No moves yet")
        color: strip.moves.length > 0 ? Theme.feltInk : Theme.mutedFeltInk
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.Wrap
        font.pixelSize: 15
    }
    FlipButton {
        id: flip
        x: strip.width - width - 4
        anchors.verticalCenter: parent.verticalCenter
        ink: Theme.feltInk
        onClicked: strip.flipAsked()
    }
}
