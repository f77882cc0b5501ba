pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import "../launcher/controls"

// What players have in the panel beside a game: offers, preferences, the log and export.
ColumnLayout {
    id: pane

    required property Session session
    // Its own height would send the layout round in circles.
    readonly property real room: Window.height - 100
    readonly property var view: session.view
    readonly property var readers: Array.from(view.seats)
    readonly property var players: readers.filter(tile => tile.seat >= 0)
    readonly property list<string> offers: view.offers
    readonly property bool isEmpty: !(offers.length || view.hasPreferences || view.hasLog || view.hasExport)

    spacing: 0

    Flickable {
        id: controls
        visible: !pane.isEmpty
        contentHeight: column.height + 2 * Theme.space
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        Layout.fillWidth: true
        Layout.preferredHeight: contentHeight
        Layout.maximumHeight: pane.view.hasLog || pane.view.hasExport ? pane.room * 0.55 : pane.room
        T.ScrollBar.vertical: ScrollMark {}

        ColumnLayout {
            id: column
            x: Theme.space
            y: Theme.space
            width: controls.width - 2 * x
            spacing: Theme.spaceSmall

            TwoLines {
                visible: pane.offers.length > 0
                title: qsTr("Offers")
                detail: qsTr("Everyone accepts at once.")
            }
            RowLayout {
                visible: pane.offers.length > 0
                enabled: !pane.view.finished
                spacing: Theme.spaceSmall

                ActionButton {
                    objectName: "agreeDraw"
                    visible: pane.offers.includes("draw")
                    text: qsTr("Draw")
                    onClicked: pane.session.ask("AgreeDraw", {})
                }
                Chooser {
                    objectName: "takeBack"
                    visible: pane.offers.includes("takeback")
                    label: qsTr("Takeback")
                    text: qsTr("Take back")
                    options: pane.players.map(tile => qsTr("%1's last move").arg(tile.name))
                    Layout.fillWidth: true
                    onPicked: index => pane.session.ask("TakeBack", { seat: pane.players[index].seat })
                }
            }
            TwoLines {
                visible: pane.view.hasPreferences
                title: qsTr("Preferences")
                detail: qsTr("Every seat gets the same.")
            }
            SettingsForm {
                visible: pane.view.hasPreferences
                form: pane.session.preferences
            }
            ChoiceRow {
                objectName: "logReader"
                visible: pane.view.hasLog
                label: qsTr("Log, as read by")
                options: pane.readers.map(tile => tile.name)
                current: pane.readers.findIndex(tile => tile.seat === Math.max(-1, pane.view.subject))
                onPicked: index => pane.session.ask("Inspect", { subject: pane.readers[index].seat, only_changes: pane.view.onlyChanges })
            }
        }
    }
    Rule {
        visible: pane.view.hasLog
    }
    RowList {
        id: lines
        objectName: "moveLog"
        model: pane.visible ? pane.view.moveLog : null
        topMargin: Theme.spaceSmall
        bottomMargin: Theme.spaceSmall
        onCountChanged: Qt.callLater(positionViewAtEnd)

        delegate: RowLayout {
            id: line

            required property int index
            required property var entry

            width: lines.width - Theme.space
            spacing: Theme.spaceSmall

            PlainLabel {
                text: line.entry.who
                font.pixelSize: 13
                font.bold: true
                Layout.alignment: Qt.AlignTop
                Layout.leftMargin: Theme.space
                Layout.preferredWidth: 40
            }
            PlainLabel {
                objectName: "logLine" + line.index
                text: line.entry.text
                font.pixelSize: 13
                wrapMode: Text.Wrap
                bottomPadding: Theme.spaceTiny
                Layout.fillWidth: true
            }
        }

        Paragraph {
            parent: lines
            visible: lines.count === 0
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.spaceHuge
            text: pane.isEmpty ? qsTr("Offers, preferences, the move log and export appear here once the config declares them.") : pane.view.hasLog ? qsTr("The log is empty so far.") : ""
            horizontalAlignment: Text.AlignHCenter
        }
    }
    Rule {
        visible: pane.view.hasExport
    }
    RowLayout {
        visible: pane.view.hasExport
        spacing: Theme.spaceSmall
        Layout.margins: Theme.space
        Layout.fillHeight: false

        ActionButton {
            objectName: "export"
            enabled: pane.view.finished
            text: qsTr("Export")
            implicitHeight: 36
            onClicked: pane.session.ask("Export", {})
        }
        Caption {
            objectName: "exportName"
            text: pane.view.finished ? pane.view.exportName : qsTr("After the game's end")
        }
        SmallButton {
            visible: exported.visible
            text: qsTr("Copy the file's text")
            iconName: "copy"
            onClicked: pane.session.model.copy(pane.view.exportText)
        }
    }
    Flickable {
        id: exported
        visible: pane.view.exportText !== ""
        contentHeight: file.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, pane.room * 0.22)
        Layout.margins: Theme.space
        Layout.topMargin: 0
        T.ScrollBar.vertical: ScrollMark {}

        CodeLabel {
            id: file
            objectName: "exportText"
            width: exported.width
            text: pane.view.exportText
            wrapMode: Text.Wrap
        }
    }
}
