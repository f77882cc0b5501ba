pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import "../launcher/controls"

ColumnLayout {
    id: pane

    required property Session session
    readonly property var view: session.view
    readonly property var subjects: [-2, ...Array.from(view.seats).map(tile => tile.seat)]

    function inspect(subject: int, onlyChanges: bool): void {
        session.ask("Inspect", {
            subject,
            only_changes: onlyChanges
        });
    }

    spacing: 0

    RowLayout {
        spacing: Theme.spaceSmall
        Layout.margins: Theme.space

        Chooser {
            objectName: "subject"
            label: qsTr("Inspect")
            options: [pane.view.bare ? qsTr("Last update") : qsTr("Whole state"), ...Array.from(pane.view.seats).map(tile => qsTr("%1's view").arg(tile.name))]
            current: pane.subjects.indexOf(pane.view.subject)
            Layout.fillWidth: true
            onPicked: index => pane.inspect(pane.subjects[index], pane.view.onlyChanges)
        }
        Caption {
            text: qsTr("Changes")
            Layout.fillWidth: false
        }
        Toggle {
            objectName: "onlyChanges"
            text: qsTr("Show only what the last step changed")
            on: pane.view.onlyChanges
            onClicked: pane.inspect(pane.view.subject, !on)
        }
        SmallButton {
            text: qsTr("Copy as text")
            iconName: "copy"
            onClicked: pane.session.model.copy(pane.view.inspectedText)
        }
    }
    RowList {
        id: rows
        objectName: "inspected"
        model: pane.view.inspected
        activeFocusOnTab: true
        delegate: ValueRow {
            width: rows.width
            onClicked: pane.session.ask("Unfold", {
                path: entry.path,
                unfolded: !entry.unfolded
            })
        }

        Paragraph {
            parent: rows
            visible: rows.count === 0
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.spaceHuge
            text: pane.view.inspectedBlank || (pane.view.onlyChanges ? qsTr("The last step changed nothing here.") : "")
            horizontalAlignment: Text.AlignHCenter
        }
    }
    Rule {}
    UpdateBox {
        visible: pane.view.bare
        session: pane.session
        Layout.margins: Theme.space
    }
    MoveBox {
        visible: !pane.view.bare
        session: pane.session
        Layout.margins: Theme.space
    }
}
