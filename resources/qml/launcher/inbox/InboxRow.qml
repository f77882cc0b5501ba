pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

RowLayout {
    id: row

    required property var entry
    readonly property bool isQuestion: entry.kind === "challenge" || entry.kind === "friend_request"
    readonly property var verbs: ({
            "turn": qsTr("Play"),
            "started": qsTr("Open"),
            "result": qsTr("Result"),
            "chat": qsTr("Reply")
        })

    component RowButton: ActionButton {
        implicitHeight: 34
        Layout.minimumWidth: 78
        Accessible.description: row.entry.title
    }

    objectName: "inbox-" + entry.kind
    spacing: Theme.space

    Item {
        implicitWidth: 48
        implicitHeight: 44

        Cover {
            id: cover
            visible: row.entry.gameName !== ""
            width: 44
            height: 44
            name: row.entry.gameName
            source: App.catalog.view.covers[row.entry.gameId] ?? ""
        }
        Avatar {
            visible: row.entry.person !== ""
            x: cover.visible ? 26 : 0
            y: cover.visible ? 24 : 0
            size: cover.visible ? 24 : 44
            name: row.entry.person
            avatar: row.entry.avatar
        }
    }
    ColumnLayout {
        spacing: 1

        PlainLabel {
            text: row.entry.title
            font.bold: true
            wrapMode: Text.Wrap
            maximumLineCount: 3
            Layout.fillWidth: true
        }
        PlainLabel {
            visible: text !== ""
            text: row.entry.quote
            wrapMode: Text.Wrap
            maximumLineCount: 3
            Layout.fillWidth: true
        }
        Caption {
            text: row.entry.detail
            color: row.entry.urgent ? Theme.warning : Theme.mutedText
            wrapMode: Text.Wrap
            maximumLineCount: 3
        }
    }
    Badge {
        objectName: "new"
        visible: row.entry.isNew
        text: qsTr("New")
        tone: Theme.accentText
    }
    RowButton {
        objectName: "declineEntry"
        visible: row.isQuestion
        text: qsTr("Decline")
        Layout.rightMargin: -Theme.spaceTiny
        onClicked: App.inbox.answer(row.entry.key, false)
    }
    RowButton {
        objectName: "acceptEntry"
        visible: row.isQuestion
        kind: ActionButton.Primary
        text: qsTr("Accept")
        onClicked: App.inbox.answer(row.entry.key, true)
    }
    RowButton {
        objectName: "openEntry"
        visible: !row.isQuestion
        kind: row.entry.kind === "turn" ? ActionButton.Primary : ActionButton.Secondary
        text: row.verbs[row.entry.kind] ?? qsTr("Friends")
        onClicked: App.inbox.open(row.entry.key)
    }
}
