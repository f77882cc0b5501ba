import QtQuick
import Cavoke

// The sooner of a seat's clock and its time to come back. It runs on between updates.
Badge {
    id: countdown

    required property var card
    readonly property bool runs: card.clock_runs || card.grace_seconds !== null
    readonly property real seconds: Math.min(runs && !card.clock_runs ? Infinity : card.clock_seconds ?? Infinity, card.grace_seconds ?? Infinity)
    // Days without their hours.
    property bool narrow: false
    property real heardAt: Date.now()
    property real deadline: 0
    property int remaining: 0
    // A turn of days shows as whole for its first minute.
    readonly property int hours: Math.floor((remaining + 59) / 3600)
    readonly property string daysAndHours: (hours % 24 && !narrow ? qsTr("%1 d %2 h").arg(Math.floor(hours / 24)).arg(hours % 24) : qsTr("%1 d").arg(Math.floor(hours / 24)))

    function restart(): void {
        deadline = heardAt + 1000 * seconds;
        tick();
    }
    function tick(): void {
        const milliseconds = isFinite(deadline) ? Math.max(0, runs ? deadline - Date.now() : 1000 * seconds) : 0;
        remaining = Math.ceil(milliseconds / 1000);
        timer.interval = milliseconds % 1000 + 10;
    }
    function twoDigits(count: int): string {
        return String(count).padStart(2, "0");
    }

    visible: isFinite(seconds)
    text: hours >= 24 ? daysAndHours : remaining >= 3600 ? qsTr("%1 h %2").arg(Math.floor(remaining / 3600)).arg(twoDigits(remaining / 60 % 60)) : Math.floor(remaining / 60) + ":" + twoDigits(remaining % 60)
    tone: !runs ? Theme.mutedText : remaining <= 10 ? Theme.danger : card.absent ? Theme.warning : Theme.text
    color: Qt.alpha(tone, runs ? 0.11 : 0)
    // On each new card: a fresh turn may bring the same number of seconds as the last.
    onCardChanged: {
        // The game may take a while over the same update.
        heardAt = Date.now();
        Qt.callLater(restart);
    }
    Component.onCompleted: restart()

    Timer {
        id: timer
        running: countdown.runs && countdown.remaining > 0
        repeat: true
        onTriggered: countdown.tick()
    }
}
