import QtQuick
import Cavoke
import "art.mjs" as Art

// A moment's headline in the middle of the table, with a blast behind it for a bomb.
Item {
    id: fanfare

    // The table's width.
    required property real room
    property string text
    property bool explodes: false
    property real progress: 0
    // A phone would be sent much of the table on every frame.
    readonly property bool still: Theme.reducedMotion || Theme.touch
    readonly property real entry: still ? 1 : Math.min(1, progress * 7)

    function show(headline: string, blast: bool): void {
        text = headline;
        explodes = blast && !Theme.reducedMotion;
        showing.restart();
        Accessible.announce(headline);
    }
    function stop(): void {
        showing.stop();
    }

    objectName: "fanfare"
    visible: showing.running
    opacity: still ? 1 : Math.min(entry, (1 - progress) * 6)

    NumberAnimation {
        id: showing
        target: fanfare
        property: "progress"
        from: 0
        // Without motion it only keeps the time, and nothing is drawn again.
        to: fanfare.still ? 0 : 1
        duration: 1500
    }
    Rectangle {
        visible: fanfare.explodes && !fanfare.still
        anchors.centerIn: parent
        width: 100 + 1500 * fanfare.progress
        height: width
        radius: width / 2
        color: "transparent"
        border.color: "#ffe08a"
        border.width: 8
        opacity: Math.max(0, 0.8 - 2.4 * fanfare.progress)
    }
    TableArt {
        visible: fanfare.explodes
        layers: Art.blast
        scale: 0.85 * fanfare.entry + 0.2 * fanfare.progress
        rotation: 14 * fanfare.progress
    }
    Rectangle {
        anchors.centerIn: parent
        width: label.width + 44
        height: label.height + 18
        radius: Theme.radius
        color: "#a82620"
        border.color: "#f6c453"
        border.width: 2
        scale: 1.5 - 0.5 * fanfare.entry

        PlainLabel {
            id: label
            anchors.centerIn: parent
            width: Math.min(implicitWidth, 440, fanfare.room - 64)
            text: fanfare.text
            color: "#fff3d0"
            font.pixelSize: 20
            font.bold: true
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
