import QtQuick

// A passing message at the foot of its parent. Call `show(text)`.
Rectangle {
    id: toast

    readonly property alias text: label.text
    readonly property alias showing: timer.running

    function show(message: string): void {
        label.text = message;
        timer.interval = 2500 + 50 * Math.min(message.length, 150);
        timer.restart();
        Accessible.announce(message);
    }

    anchors.horizontalCenter: parent.horizontalCenter
    anchors.bottom: parent.bottom
    anchors.bottomMargin: Theme.spaceLarge
    z: 1000
    width: label.width + 2 * Theme.spaceLarge
    height: label.height + 2 * Theme.space
    radius: Theme.radiusLarge
    color: Theme.text
    opacity: showing ? 1 : 0
    visible: opacity > 0
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.slow
        }
    }

    Timer {
        id: timer
    }
    PlainLabel {
        id: label
        anchors.centerIn: parent
        width: Math.min(implicitWidth, 480, toast.parent.width - 4 * Theme.spaceLarge)
        color: Theme.background
        wrapMode: Text.Wrap
        maximumLineCount: 5
        horizontalAlignment: Text.AlignHCenter
    }
}
