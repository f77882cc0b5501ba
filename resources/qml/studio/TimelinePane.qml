pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import "../launcher/controls"

ColumnLayout {
    id: pane

    required property Session session
    readonly property var view: session.view

    function save(): void {
        session.ask("SaveScenario", {
            name: name.text
        });
        name.clear();
    }

    spacing: 0

    Chooser {
        objectName: "branches"
        label: qsTr("Branch")
        options: Array.from(pane.view.branches).map(branch => branch.name)
        current: pane.view.branch
        Layout.fillWidth: true
        Layout.margins: Theme.space
        onPicked: index => pane.session.ask("SwitchBranch", {
                number: pane.view.branches[index].number
            })
    }
    RowList {
        id: steps

        readonly property int shown: Math.min(pane.view.step, count - 1)

        function reveal(): void {
            positionViewAtIndex(Math.min(shown + 1, count - 1), ListView.Contain);
            positionViewAtIndex(shown, ListView.Contain);
        }

        objectName: "steps"
        model: pane.visible ? pane.view.steps : null
        activeFocusOnTab: true
        keyNavigationEnabled: false
        onShownChanged: Qt.callLater(reveal)
        Keys.onUpPressed: pane.session.seek(shown - 1)
        Keys.onDownPressed: pane.session.seek(shown + 1)

        delegate: StepRow {
            width: steps.width
            shown: index === steps.shown
            ahead: index > steps.shown
            broken: index === pane.view.lastGoodStep + 1
            unreachable: index > pane.view.lastGoodStep
            outlined: shown && steps.activeFocus
            onClicked: {
                steps.forceActiveFocus();
                pane.session.seek(index);
            }
        }
    }
    Rule {}
    GridLayout {
        columns: 2
        rowSpacing: Theme.spaceSmall
        columnSpacing: Theme.spaceSmall
        Layout.margins: Theme.space
        Layout.fillHeight: false

        TextBox {
            id: name
            objectName: "scenarioName"
            placeholderText: qsTr("Name this scenario")
            maximumLength: 48
            implicitHeight: 36
            Layout.fillWidth: true
            onAccepted: pane.save()
        }
        ActionButton {
            objectName: "saveScenario"
            text: qsTr("Save")
            implicitHeight: 36
            onClicked: pane.save()
        }
        Chooser {
            objectName: "loadScenario"
            enabled: options.length > 0
            label: qsTr("Scenario")
            text: enabled ? qsTr("Load a scenario") : qsTr("None saved yet")
            options: pane.view.scenarios
            Layout.fillWidth: true
            onPicked: index => pane.session.ask("LoadScenario", {
                    name: options[index]
                })
        }
        IconButton {
            text: qsTr("Copy the path of their folder")
            iconName: "copy"
            Layout.alignment: Qt.AlignHCenter
            onClicked: pane.session.model.copy(pane.view.scenarioFolder)
        }
    }
}
