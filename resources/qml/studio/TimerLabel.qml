import QtQuick
import Cavoke

// What happens next by itself, counting down.
PlainLabel {
    id: label

    required property var timer
    property bool paused
    property real toldAt: 0
    property real elapsed: 0

    objectName: "timer"
    text: timer.what ? qsTr("%1 in %2 s").arg(timer.what).arg(Math.max(0, timer.seconds - elapsed).toFixed(1)) : paused ? qsTr("Paused") : qsTr("No timer is set")
    color: paused ? Theme.warning : Theme.mutedText
    font.pixelSize: Theme.fontSmall
    horizontalAlignment: Text.AlignRight
    onTimerChanged: {
        toldAt = Date.now();
        elapsed = 0;
    }

    Timer {
        interval: 100
        repeat: true
        running: label.visible && label.timer.running && label.timer.what !== ""
        onTriggered: label.elapsed = (Date.now() - label.toldAt) / 1000
    }
}
