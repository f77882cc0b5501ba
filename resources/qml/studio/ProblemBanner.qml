import QtQuick
import QtQuick.Layouts
import Cavoke
import "../launcher/controls"

// What is wrong with the files or the rules, or else what a scenario says goes wrong.
Rectangle {
    id: banner

    required property Session session
    readonly property var problem: session.view.problem
    readonly property bool isError: problem.title !== ""
    readonly property color tone: isError ? Theme.danger : Theme.warning
    readonly property bool isNarrow: width < 620
    property bool showsDetail: false

    objectName: "problem"
    visible: isError || session.view.note !== ""
    implicitHeight: row.implicitHeight + 2 * Theme.spaceSmall
    radius: Theme.radius
    color: Qt.tint(Theme.surface, Qt.alpha(tone, 0.08))
    border.color: Qt.alpha(tone, 0.6)
    Accessible.role: Accessible.AlertMessage
    Accessible.name: problem.title

    GridLayout {
        id: row
        x: Theme.space
        y: Theme.spaceSmall
        width: parent.width - 2 * x
        columns: banner.isNarrow ? 2 : 3
        columnSpacing: Theme.spaceSmall
        rowSpacing: Theme.spaceTiny

        VectorIcon {
            name: banner.isError ? "warning" : "flag"
            size: 20
            color: banner.tone
            Layout.alignment: Qt.AlignTop
        }
        ColumnLayout {
            spacing: 3

            PlainLabel {
                objectName: "problemTitle"
                text: banner.problem.title || qsTr("This scenario's note")
                color: banner.tone
                font.bold: true
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
            CodeLabel {
                objectName: "problemText"
                text: banner.isError ? banner.problem.text : banner.session.view.note
                wrapMode: Text.Wrap
                maximumLineCount: 4
                Layout.fillWidth: true
            }
            CodeLabel {
                objectName: "problemDetail"
                visible: banner.showsDetail && text !== ""
                text: banner.problem.detail.trim().split("\n").slice(-14).join("\n")
                color: Theme.mutedText
                Layout.fillWidth: true
            }
        }
        RowLayout {
            visible: banner.isError
            spacing: Theme.spaceSmall
            Layout.fillWidth: false
            Layout.columnSpan: banner.isNarrow ? 2 : 1
            Layout.alignment: Qt.AlignTop | Qt.AlignRight

            ActionButton {
                objectName: "problemDetails"
                visible: banner.problem.detail.trim() !== ""
                kind: ActionButton.Quiet
                text: banner.showsDetail ? qsTr("Less") : qsTr("Details")
                implicitHeight: 32
                onClicked: banner.showsDetail = !banner.showsDetail
            }
            IconButton {
                text: qsTr("Copy")
                iconName: "copy"
                implicitHeight: 32
                onClicked: banner.session.model.copy([banner.problem.title, banner.problem.text, banner.problem.detail].join("\n"))
            }
            ActionButton {
                objectName: "goOn"
                visible: banner.problem.step > 0
                text: qsTr("Go on without it")
                iconName: "branch"
                implicitHeight: 32
                onClicked: {
                    banner.session.seek(banner.problem.step - 1);
                    banner.session.ask("Fork", {});
                }
            }
        }
    }
}
