import QtQuick

// One seat's time. It runs on between updates, and hides itself if the seat has no clock.
Rectangle {
    id: clock

    // By seat: {seconds, running}, as of the moment at which it is set.
    property var clocks
    property int seat: -1
    property real lowSeconds: 20
    readonly property bool running: _bank?.running ?? false
    readonly property real seconds: Math.max(0, (_bank?.seconds ?? 0) - (running ? _passed : 0))
    readonly property bool low: !!_bank && seconds < lowSeconds
    readonly property string text: _format(seconds)

    property string _known: "{}"
    property double _since: 0
    property real _passed: 0
    readonly property var _bank: JSON.parse(_known)[seat]
    readonly property color _ink: running ? (low ? "white" : Theme.accentInk) : low ? Theme.danger : Theme.mutedText

    // Rounded up, so that it reads zero only when the time is out.
    function _format(left: real): string {
        const tenths = Math.ceil(left * 10);
        if (tenths < 100)
            return "0:0" + (tenths / 10).toFixed(1);
        const whole = Math.ceil(left);
        const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
        const two = number => String(number).padStart(2, "0");
        return (hours > 0 ? hours + ":" + two(minutes) : minutes) + ":" + two(whole % 60);
    }

    visible: !!_bank
    implicitHeight: Theme.controlHeight
    implicitWidth: Math.max(height * 2.7, label.implicitWidth + height * 1.15)
    radius: Math.min(Theme.radius, height / 4)
    color: !running ? Theme.surface : low ? "#b0261c" : Theme.accent
    border.color: running ? color : Theme.border
    Accessible.role: Accessible.Clock
    Accessible.name: running ? qsTr("%1 left, running").arg(text) : qsTr("%1 left").arg(text)
    onClocksChanged: {
        // A binding may give the same readings again, and they are no fresher for that.
        const readings = JSON.stringify(clocks ?? {});
        if (readings === _known)
            return;
        _since = Date.now();
        _passed = 0;
        _known = readings;
    }

    Timer {
        objectName: "tenths"
        // Due as the next tenth passes, so that it changes together with the panel's clock.
        interval: Math.round(clock.seconds * 1000) % 100 + 1
        repeat: true
        triggeredOnStart: true
        running: clock.running && clock.seconds > 0
        onTriggered: clock._passed = Math.max(clock._passed, (Date.now() - clock._since) / 1000)
    }
    VectorIcon {
        x: clock.height * 0.22
        anchors.verticalCenter: parent.verticalCenter
        name: clock.seconds === 0 ? "flag" : clock.running ? "clock" : "pause"
        size: Math.round(clock.height * 0.46)
        color: clock._ink
    }
    PlainLabel {
        id: label
        anchors.right: parent.right
        anchors.rightMargin: clock.height * 0.28
        anchors.verticalCenter: parent.verticalCenter
        text: clock.text
        color: clock._ink
        font.pixelSize: Math.max(1, Math.round(clock.height * 0.52))
        font.bold: true
        font.features: ({tnum: 1})
        Accessible.ignored: true
    }
}
