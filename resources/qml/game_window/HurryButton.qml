import QtQuick
import Cavoke

// Nudges whoever the game waits for, and after a while offers what may follow.
PanelButton {
    id: button

    required property var hurry
    property int remaining: 0

    visible: hurry !== null
    enabled: remaining === 0
    text: !hurry ? "" : remaining > 0 ? qsTr("%1 in %2 s").arg(hurry.label).arg(remaining) : hurry.label
    iconName: "clock"
    iconOnly: false
    ink: Theme.mutedText
    onHurryChanged: {
        remaining = Math.ceil(hurry?.seconds ?? 0);
        if (remaining > 0)
            second.restart();
    }

    Timer {
        id: second
        interval: 1000
        onTriggered: {
            button.remaining = Math.max(0, button.remaining - 1);
            if (button.remaining > 0)
                start();
        }
    }
}
