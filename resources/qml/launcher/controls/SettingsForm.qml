pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

// A game's settings, from a SettingsForm view model.
ColumnLayout {
    id: root

    required property var form
    property bool editable: true

    visible: form.view.fields.count > 0
    spacing: Theme.spaceSmall

    ChoiceRow {
        objectName: "preset"
        visible: options.length > 0
        label: qsTr("Variant")
        editable: root.editable
        options: root.form.view.presets
        current: root.form.view.preset
        onPicked: index => root.form.choosePreset(index)
    }
    // As tall as the longest, or a click that changes the variant would move the control under the pointer.
    Item {
        visible: root.form.view.presetHelps.some(help => help !== "")
        implicitHeight: childrenRect.height
        Layout.fillWidth: true
        Layout.topMargin: 2 - root.spacing
        Layout.bottomMargin: Theme.spaceTiny

        Repeater {
            model: [...root.form.view.presetHelps, qsTr("Your own choice of settings")]

            PlainLabel {
                required property int index
                required property string modelData

                visible: index === (root.form.view.preset < 0 ? root.form.view.presetHelps.length : root.form.view.preset)
                width: root.width
                text: modelData
                color: Theme.mutedText
                font.pixelSize: Theme.fontSmall
                wrapMode: Text.Wrap
                maximumLineCount: 4
            }
        }
    }
    Repeater {
        model: root.form.view.fields

        FormRow {
            id: row

            required property var entry
            readonly property string kind: root.editable ? entry.kind : "fixed"

            function edit(text: string): void {
                root.form.edit(entry.key, text);
            }

            objectName: "setting-" + entry.key
            label: entry.label
            help: entry.help

            Chooser {
                visible: row.kind === "choice"
                label: row.label
                options: row.entry.options
                current: row.entry.chosen
                Layout.preferredWidth: row.controlWidth
                onPicked: index => row.edit(String(index))
            }
            Toggle {
                visible: row.kind === "switch"
                text: row.label
                on: row.entry.text === "true"
                onClicked: row.edit(String(!on))
            }
            Stepper {
                visible: row.kind === "number"
                label: row.label
                value: Number(row.entry.text) || 0
                from: row.entry.lowest
                to: row.entry.highest
                step: row.entry.step
                Layout.preferredWidth: row.controlWidth
                onCommitted: text => row.edit(text)
            }
            ValueBox {
                visible: row.kind === "text"
                value: row.entry.text
                implicitWidth: row.controlWidth
                Accessible.name: row.label
                onCommitted: text => row.edit(text)
            }
            PlainLabel {
                visible: row.kind === "fixed"
                text: row.entry.kind !== "switch" ? row.entry.text : row.entry.text === "true" ? qsTr("On") : qsTr("Off")
                font.bold: true
                Layout.maximumWidth: row.controlWidth
            }
        }
    }
    Remark {
        objectName: "settingProblem"
        text: root.form.view.problem
    }
}
