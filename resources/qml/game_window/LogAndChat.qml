pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

// The move log above the chat. Without the room for both, tabs choose between them.
ColumnLayout {
    id: pane

    required property var table
    required property bool roomy
    readonly property var chat: table.chat
    readonly property bool hasChat: chat !== null
    readonly property bool hasLog: table.log !== null
    readonly property bool tabbed: hasChat && hasLog && !roomy
    readonly property bool showsChat: hasChat && (chatChosen || !tabbed)
    property bool chatChosen: false
    property bool unread: false

    component Tab: PanelButton {
        property bool chosen

        iconOnly: false
        implicitHeight: 28
        ink: chosen ? Theme.text : Theme.mutedText
        font.pixelSize: Theme.fontSmall
        font.bold: chosen
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Accessible.role: Accessible.PageTab
        Accessible.checked: chosen

        Rectangle {
            anchors.bottom: parent.bottom
            width: parent.width
            height: parent.chosen ? 2 : 1 // qmllint disable missing-property
            color: height > 1 ? Theme.accentText : Theme.border
        }
    }
    component Title: RowLayout {
        property alias text: label.text

        spacing: Theme.spaceSmall
        Layout.fillHeight: false
        Layout.leftMargin: Theme.spaceSmall

        PlainLabel {
            id: label
            color: Theme.mutedText
            font.pixelSize: Theme.fontSmall
            font.bold: true
        }
        Rectangle {
            implicitHeight: 1
            color: Theme.border
            Layout.fillWidth: true
        }
    }

    spacing: Theme.spaceSmall
    onChatChanged: unread = !showsChat && chat?.length > 0
    onShowsChatChanged: unread = false

    RowLayout {
        visible: pane.tabbed
        spacing: 0

        Tab {
            objectName: "logTab"
            text: qsTr("Moves")
            chosen: !pane.chatChosen
            onClicked: pane.chatChosen = false
        }
        Tab {
            objectName: "chatTab"
            text: pane.unread ? qsTr("New message") : qsTr("Chat")
            chosen: pane.chatChosen
            ink: pane.unread ? Theme.accentText : chosen ? Theme.text : Theme.mutedText
            font.bold: chosen || pane.unread
            onClicked: pane.chatChosen = true
        }
    }
    Title {
        visible: pane.hasLog && !pane.tabbed
        text: qsTr("Moves")
    }
    Loader {
        visible: active && !(pane.tabbed && pane.chatChosen)
        active: pane.hasLog
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 4

        sourceComponent: MoveLog {
            entries: pane.table.log ?? []
            seats: pane.table.panel.seats
        }
    }
    Title {
        visible: pane.hasChat && !pane.tabbed
        text: qsTr("Chat")
    }
    ChatPane {
        objectName: "chat"
        visible: pane.showsChat
        lines: pane.chat ?? []
        reactions: pane.height >= 190 ? pane.table.panel.reactions : []
        Layout.fillHeight: true
        Layout.preferredHeight: 5
        onSent: text => pane.table.say(text)
    }
}
