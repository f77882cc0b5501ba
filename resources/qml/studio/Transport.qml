pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import "../launcher/controls"
import "../game_window"

// Moving along the timeline, and holding the timers.
Rectangle {
    id: bar

    required property Session session
    readonly property var view: session.view
    readonly property bool isNarrow: width < 700

    implicitHeight: isNarrow ? 96 : 48
    enabled: view.tileCount > 0
    color: Theme.surface

    Rule {
        width: parent.width
    }
    GridLayout {
        anchors.fill: parent
        anchors.bottomMargin: bar.isNarrow ? Theme.spaceTiny : 0
        anchors.leftMargin: Theme.spaceSmall
        anchors.rightMargin: Theme.space
        columns: bar.isNarrow ? 1 : 2
        columnSpacing: 2
        rowSpacing: 0

        RowLayout {
            spacing: 2

            Repeater {
                model: [["first", qsTr("To the start"), -Infinity], ["left", qsTr("Step back (Alt+Left)"), -1], ["right", qsTr("Step on (Alt+Right)"), 1], ["last", qsTr("To the end"), Infinity]]

                IconButton {
                    required property var modelData
                    readonly property int goal: Math.max(0, Math.min(bar.view.lastGoodStep, bar.view.step + modelData[2]))

                    objectName: "step-" + iconName
                    iconName: modelData[0]
                    text: modelData[1]
                    enabled: goal !== bar.view.step
                    onClicked: bar.session.seek(goal)
                }
            }
            Scrubber {
                id: scrubber
                objectName: "scrubber"
                enabled: bar.view.lastStep > 0
                to: Math.max(1, bar.view.lastStep)
                Layout.fillWidth: true
                Layout.margins: Theme.spaceSmall
                onMoved: bar.session.seek(Math.round(value))

                Binding on value {
                    when: !scrubber.pressed
                    value: Math.min(bar.view.step, scrubber.to)
                    restoreMode: Binding.RestoreNone
                }
            }
            ColumnLayout {
                spacing: 0
                Layout.fillWidth: false
                Layout.preferredWidth: 132

                PlainLabel {
                    objectName: "stepCount"
                    text: qsTr("Step %1 of %2").arg(bar.view.step).arg(bar.view.lastStep)
                    font.pixelSize: 13
                    font.bold: true
                }
                Caption {
                    objectName: "headline"
                    text: bar.view.headline
                }
            }
        }
        RowLayout {
            spacing: 2
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignRight

            ActionButton {
                objectName: "fork"
                visible: bar.view.step < bar.view.lastStep
                text: qsTr("Branch here")
                iconName: "branch"
                implicitHeight: 34
                Layout.preferredWidth: 148
                onClicked: bar.session.ask("Fork", {})
            }
            TimerLabel {
                visible: bar.view.step === bar.view.lastStep
                timer: bar.view.timer
                paused: bar.view.paused
                Layout.preferredWidth: 148
            }
            ActionButton {
                objectName: "pause"
                kind: bar.view.paused ? ActionButton.Primary : ActionButton.Secondary
                text: bar.view.paused ? qsTr("Run") : qsTr("Pause")
                iconName: bar.view.paused ? "play" : "pause"
                implicitWidth: 104
                implicitHeight: 34
                Layout.leftMargin: Theme.spaceSmall
                onClicked: bar.session.ask("SetPaused", {
                    paused: !bar.view.paused
                })
            }
            IconButton {
                objectName: "stepTimer"
                kind: ActionButton.Secondary
                enabled: bar.view.timer.what !== ""
                text: qsTr("Skip to the next tick or bot move (F10)")
                iconName: "clock"
                Layout.leftMargin: Theme.spaceTiny
                onClicked: bar.session.ask("StepTimer", {})
            }
        }
    }
}
