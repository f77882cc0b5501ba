import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import "../launcher/controls" as Launcher

// The game's rules for players, at the side so that the table stays in sight. The launcher fetches them.
T.Popup {
    id: popup

    required property var table
    property bool loading: false
    property string problem

    function load(): void {
        loading = true;
        problem = "";
        table.askHowToPlay();
    }

    x: parent.width - width
    width: Math.min(460, parent.width - 64)
    height: parent.height
    leftPadding: 1
    focus: true
    modal: true
    onAboutToShow: {
        if (rules.text === "")
            load();
    }

    Connections {
        target: popup.table

        function onHowToPlayCame(richText: string, problem: string): void {
            rules.text = richText;
            popup.problem = problem;
            popup.loading = false;
        }
    }

    contentItem: ColumnLayout {
        objectName: "sheet"
        spacing: 0
        Accessible.role: Accessible.Dialog
        Accessible.name: heading.text

        Shortcut {
            sequence: "F1"
            enabled: popup.visible
            onActivated: popup.close()
        }
        RowLayout {
            Layout.margins: Theme.space
            Layout.leftMargin: Theme.spaceLarge

            ColumnLayout {
                spacing: 0

                Launcher.Caption {
                    text: popup.table.panel.title
                }
                Launcher.Heading {
                    id: heading
                    text: qsTr("How to play")
                    font.pixelSize: 22
                }
            }
            Launcher.IconButton {
                objectName: "closeHowToPlay"
                iconName: "close"
                text: qsTr("Close")
                onClicked: popup.close()
            }
        }
        Rectangle {
            implicitHeight: 1
            color: Theme.border
            Layout.fillWidth: true
        }
        Launcher.ScrollPage {
            id: page
            Layout.fillWidth: true
            Layout.fillHeight: true
            Keys.onUpPressed: scrollTo(contentY - 60)
            Keys.onDownPressed: scrollTo(contentY + 60)

            Launcher.Paragraph {
                id: rules
                objectName: "howToPlay"
                textFormat: Text.RichText
                color: Theme.text
                font.pixelSize: 15
            }
            Launcher.Notice {
                objectName: "noRules"
                visible: rules.text === ""
                busy: popup.loading
                iconName: popup.problem ? "warning" : "help"
                title: popup.problem ? qsTr("The rules did not load") : ""
                text: busy ? "" : popup.problem || qsTr("This game does not say how it is played.")

                ActionButton {
                    objectName: "retry"
                    visible: popup.problem !== ""
                    text: qsTr("Try again")
                    onClicked: popup.load()
                }
            }
        }
    }
    background: Rectangle {
        color: Theme.surface

        Rectangle {
            width: 1
            height: parent.height
            color: Theme.border
        }
    }
    T.Overlay.modal: Rectangle {
        color: "#40061210"
    }
}
