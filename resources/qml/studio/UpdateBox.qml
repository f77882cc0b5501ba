import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import "../launcher/controls"

// Feeds a client that has no rules.
ColumnLayout {
    id: box

    required property Session session

    function send(): void {
        session.ask("TypeUpdate", {
            text: editor.text
        });
    }

    spacing: Theme.spaceSmall

    Caption {
        text: qsTr('This client has no rules, so you are its server. Type a view, or an update such as {"state": "XO", "seat": 0, "turn": 1}.')
        wrapMode: Text.Wrap
    }
    Rectangle {
        implicitHeight: 110
        radius: Theme.radius
        color: Theme.dark ? Theme.sunken : Theme.raised
        border.width: editor.activeFocus ? 2 : 1
        border.color: editor.activeFocus ? Theme.accentText : Theme.outline
        Layout.fillWidth: true

        Flickable {
            anchors.fill: parent
            clip: true
            boundsBehavior: Flickable.StopAtBounds

            T.TextArea.flickable: T.TextArea {
                id: editor
                objectName: "update"
                padding: Theme.spaceSmall
                implicitHeight: contentHeight + 2 * padding
                textFormat: TextEdit.PlainText
                wrapMode: TextEdit.WrapAnywhere
                color: Theme.text
                selectionColor: Theme.accent
                selectedTextColor: Theme.accentInk
                font: code.font
                Accessible.name: qsTr("Update")
                KeyNavigation.priority: KeyNavigation.BeforeItem
                KeyNavigation.tab: sendButton
                Keys.onReturnPressed: event => {
                    event.accepted = event.modifiers & Qt.ControlModifier;
                    if (event.accepted)
                        box.send();
                }
            }
        }
        CodeLabel {
            id: code
        }
    }
    ActionButton {
        id: sendButton
        objectName: "sendUpdate"
        text: qsTr("Send (Ctrl+Enter)")
        iconName: "send"
        Layout.fillWidth: true
        onClicked: box.send()
    }
}
