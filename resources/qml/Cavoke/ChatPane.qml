pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts

// What was said, newest at the foot, and a line to say more.
ColumnLayout {
    id: pane

    // Oldest first: [{name, text, mine}].
    property var lines: []
    // Texts that one click says.
    property var reactions: []
    property alias maximumLength: input.maximumLength

    signal sent(string text)

    function _send(): void {
        const text = input.text.trim();
        input.clear();
        if (text !== "")
            sent(text);
    }

    spacing: Theme.spaceSmall

    ListView {
        id: list
        objectName: "chatLines"
        // Laid out from the foot, so that a new line needs no scrolling.
        model: Array.from(pane.lines).reverse()
        verticalLayoutDirection: ListView.BottomToTop
        spacing: 3
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        Layout.fillWidth: true
        Layout.fillHeight: true
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Chat")

        delegate: Column {
            id: line

            required property int index
            required property var modelData
            readonly property bool mine: modelData.mine ?? false

            width: list.width
            spacing: 2

            // Once for each run of lines.
            PlainLabel {
                visible: pane.lines[pane.lines.length - line.index - 2]?.name !== text
                width: parent.width
                topPadding: Theme.spaceTiny
                leftPadding: Theme.spaceTiny
                rightPadding: Theme.spaceTiny
                text: line.modelData.name
                color: line.mine ? Theme.accentText : Theme.mutedText
                font.pixelSize: Theme.fontSmall
                font.bold: true
                horizontalAlignment: line.mine ? Text.AlignRight : Text.AlignLeft
            }
            Rectangle {
                x: line.mine ? parent.width - width : 0
                width: said.width + 2 * said.x
                height: said.height + 2 * said.y
                radius: 12
                color: line.mine ? Qt.tint(Theme.surface, Qt.alpha(Theme.accent, 0.24)) : Theme.dark ? Theme.raised : Theme.sunken

                TextMetrics {
                    id: whole
                    font: said.font
                    text: said.text
                }
                PlainLabel {
                    id: said
                    x: 10
                    y: 5
                    width: Math.min(Math.ceil(whole.advanceWidth) + 1, line.width - 2 * x - Theme.spaceLarge)
                    text: line.modelData.text
                    wrapMode: Text.Wrap
                }
            }
        }

        PlainLabel {
            visible: list.count === 0
            anchors.centerIn: parent
            width: parent.width
            text: qsTr("No messages yet. Say hello!")
            color: Theme.mutedText
            font.pixelSize: Theme.fontSmall
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Flow {
        visible: pane.reactions.length > 0
        spacing: Theme.spaceTiny
        Layout.fillWidth: true

        Repeater {
            model: pane.reactions.length

            ActionButton {
                required property int index

                objectName: "reaction" + index
                text: pane.reactions[index] ?? ""
                implicitHeight: 28
                horizontalPadding: Theme.spaceSmall
                font.pixelSize: Theme.fontSmall
                focusPolicy: Qt.TabFocus
                onClicked: pane.sent(text)
            }
        }
    }
    RowLayout {
        spacing: Theme.spaceTiny

        TextBox {
            id: input
            objectName: "chatInput"
            placeholderText: qsTr("Message")
            maximumLength: 500
            Layout.fillWidth: true
            onAccepted: pane._send()
        }
        ActionButton {
            objectName: "chatSend"
            text: qsTr("Send")
            kind: ActionButton.Quiet
            iconName: "send"
            iconOnly: true
            enabled: input.length > 0
            onClicked: pane._send()
        }
    }
}
