import QtQuick
import QtQuick.Layouts
import Cavoke

// Steps through a finished game, by button, slider or key.
Rectangle {
    id: bar

    required property var table
    readonly property int step: table.panel.replay.step
    readonly property int lastStep: table.panel.replay.last_step
    // Not a boolean where the game has no other hands to show.
    readonly property var allHands: table.panel.replay.all_hands
    // Ahead of `step` while the launcher's answer is on its way, so quick presses all count.
    property int wanted: 0
    property bool playing: false

    function seek(target: int): void {
        wanted = Math.max(0, Math.min(lastStep, target));
        table.seek(wanted);
    }
    function pauseAt(target: int): void {
        playing = false;
        seek(target);
    }

    implicitHeight: 60
    color: Theme.surface

    component StepButton: PanelButton {
        id: button

        property alias key: shortcut.sequence

        Shortcut {
            id: shortcut
            onActivated: button.click()
        }
    }

    Timer {
        interval: 900
        repeat: true
        running: bar.playing
        onTriggered: {
            bar.seek(bar.wanted + 1);
            bar.playing = bar.wanted < bar.lastStep;
        }
    }
    Rectangle {
        width: parent.width
        height: 1
        color: Theme.border
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.space
        anchors.rightMargin: Theme.spaceLarge
        spacing: Theme.spaceTiny

        StepButton {
            objectName: "replayFirst"
            text: qsTr("First step")
            iconName: "first"
            key: "Home"
            enabled: bar.wanted > 0
            onClicked: bar.pauseAt(0)
        }
        StepButton {
            objectName: "replayPrevious"
            text: qsTr("Previous step")
            iconName: "left"
            key: "Left"
            enabled: bar.wanted > 0
            onClicked: bar.pauseAt(bar.wanted - 1)
        }
        StepButton {
            objectName: "replayPlay"
            text: bar.playing ? qsTr("Pause") : qsTr("Play")
            iconName: bar.playing ? "pause" : "play"
            key: "Space"
            kind: ActionButton.Primary
            onClicked: {
                bar.playing = !bar.playing;
                if (bar.playing)
                    bar.seek(bar.wanted === bar.lastStep ? 0 : bar.wanted + 1);
            }
        }
        StepButton {
            objectName: "replayNext"
            text: qsTr("Next step")
            iconName: "right"
            key: "Right"
            enabled: bar.wanted < bar.lastStep
            onClicked: bar.pauseAt(bar.wanted + 1)
        }
        StepButton {
            objectName: "replayLast"
            text: qsTr("Last step")
            iconName: "last"
            key: "End"
            enabled: bar.wanted < bar.lastStep
            onClicked: bar.pauseAt(bar.lastStep)
        }
        Scrubber {
            objectName: "replaySlider"
            to: bar.lastStep
            value: bar.wanted
            Layout.fillWidth: true
            Layout.leftMargin: Theme.spaceSmall
            onMoved: {
                if (Math.round(value) !== bar.wanted)
                    bar.pauseAt(Math.round(value));
            }
        }
        PlainLabel {
            objectName: "replayCount"
            text: bar.step + " / " + bar.lastStep
            color: Theme.mutedText
            horizontalAlignment: Text.AlignRight
            Layout.minimumWidth: 20 * String(bar.lastStep).length + 24
        }
        StepButton {
            objectName: "replayAllHands"
            visible: typeof bar.allHands === "boolean"
            enabled: visible
            text: qsTr("All hands")
            iconName: "eye"
            iconOnly: bar.width < 640
            key: "H"
            kind: bar.allHands ? ActionButton.Primary : ActionButton.Secondary
            Layout.leftMargin: Theme.spaceSmall
            Accessible.checkable: true
            Accessible.checked: bar.allHands === true
            onClicked: bar.table.showAllHands(!bar.allHands)
        }
    }
}
