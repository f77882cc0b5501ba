import QtQuick
import Cavoke

// A piece on a board. Its place is in cells, so that it slides for a move but not for a resize.
Item {
    id: man

    required property string piece
    required property int cell
    // It has left the board, and fades where it stood.
    required property bool taken
    // How it came: "" with the first position, else "placed" or "dropped".
    required property string entry
    property Component face
    property point place
    property bool held: false
    property bool sent: false
    property real across: place.x
    property real down: place.y
    // The share of its fall that is still to come.
    property real aloft: 0
    property bool ready: false

    signal gone

    x: across * width
    y: down * (1 - aloft) * height
    z: held ? 3 : sent || slideAcross.running || slideDown.running ? 2 : taken ? 0 : 1
    height: width
    opacity: !taken && (ready || entry !== "placed") ? 1 : 0
    scale: held ? 1.12 : 1
    onOpacityChanged: {
        if (opacity === 0 && taken)
            gone();
    }
    Component.onCompleted: ready = true

    Behavior on across {
        enabled: man.ready && !man.held

        NumberAnimation {
            id: slideAcross
            duration: Theme.slow * 0.8
            easing.type: Easing.OutCubic
        }
    }
    Behavior on down {
        enabled: man.ready && !man.held

        NumberAnimation {
            id: slideDown
            duration: Theme.slow * 0.8
            easing.type: Easing.OutCubic
        }
    }
    Behavior on opacity {
        NumberAnimation {
            duration: Theme.slow * 0.8
        }
    }

    NumberAnimation on aloft {
        from: 1
        to: 0
        duration: Theme.slow * 2
        easing.type: Easing.OutBounce
        running: man.entry === "dropped"
    }
    Item {
        width: 100
        height: 100
        scale: man.width / 100
        transformOrigin: Item.TopLeft

        Repeater {
            model: [{piece: man.piece}]
            delegate: man.face
        }
    }
}
