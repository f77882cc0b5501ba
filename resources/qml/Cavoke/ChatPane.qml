pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts

// What was said, newest at the foot, and a line to say more.
ColumnLayout {
    id: pane

    // Oldest first: [{name, text, mine}].
    property var lines: []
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
        spacing: Theme.spaceSmall
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        Layout.fillWidth: true
        Layout.fillHeight: true
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Chat")

        delegate: Column {
            id: line

            required property var modelData

            width: list.width
            spacing: 1

            PlainLabel {
                width: parent.width
                text: line.modelData.name
                color: line.modelData.mine ? Theme.accentText : Theme.mutedText
                font.pixelSize: Theme.fontSmall
                font.bold: true
            }
            PlainLabel {
                width: parent.width
                text: line.modelData.text
                wrapMode: Text.Wrap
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
