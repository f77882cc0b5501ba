import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import "../launcher/controls" as Launcher

// The game's preferences, beside the game so that each change shows at once.
T.Popup {
    id: popup

    required property var table
    readonly property var pane: table.preferences

    // The pipe has null for a limit that is not there.
    function takeFields(): void {
        (pane?.fields ?? []).forEach((field, index) => {
            const entry = Object.assign({}, field, {
                "lowest": field.lowest ?? -Infinity,
                "highest": field.highest ?? Infinity
            });
            if (index < rows.count)
                rows.setProperty(index, "entry", entry);
            else
                rows.append({
                    "entry": entry
                });
        });
    }

    x: parent.width - width - Theme.spaceSmall
    y: 56
    width: 340
    height: Math.min(column.implicitHeight + 2 * padding, parent.height - y - Theme.spaceSmall)
    padding: 16
    focus: true
    // A click outside only closes it, and makes no move.
    modal: true
    dim: false
    onPaneChanged: takeFields()

    // Changed in place, so that the controls keep their focus.
    ListModel {
        id: rows
        dynamicRoles: true
    }

    contentItem: Flickable {
        objectName: "preferencesPane"
        contentHeight: column.implicitHeight
        interactive: contentHeight > height
        clip: interactive
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.Dialog
        Accessible.name: heading.text

        ColumnLayout {
            id: column
            width: popup.availableWidth
            spacing: Theme.spaceSmall

            RowLayout {
                Launcher.Heading {
                    id: heading
                    text: qsTr("Preferences")
                }
                Launcher.IconButton {
                    objectName: "closePreferences"
                    iconName: "close"
                    text: qsTr("Close")
                    onClicked: popup.close()
                }
            }
            Launcher.SettingsForm {
                form: QtObject {
                    readonly property var view: ({
                            "fields": rows,
                            "presets": [],
                            "preset": -1,
                            "presetHelps": [],
                            "problem": popup.pane?.problem ?? ""
                        })

                    function edit(key: string, text: string): void {
                        popup.table.editPreference(key, text);
                    }
                }
            }
        }
    }
    background: Rectangle {
        radius: Theme.radiusLarge
        color: Theme.surface
        border.color: Theme.outline
    }
}
