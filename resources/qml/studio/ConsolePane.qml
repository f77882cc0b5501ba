import QtQuick
import QtQuick.Layouts
import Cavoke

Rectangle {
    id: pane

    required property Session session
    property int openHeight
    property bool isCramped
    // Many seats, or a small window, need the room more.
    property bool open: session.view.tileCount <= 6 && !isCramped
    readonly property var view: session.log.view
    readonly property var sources: [[], ["game"], ["rules"], ["move"]]

    implicitHeight: open ? openHeight + 34 : 34
    color: Theme.surface

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Rule {}
        RowLayout {
            spacing: Theme.spaceTiny
            Layout.fillHeight: false
            Layout.preferredHeight: 33
            Layout.leftMargin: Theme.spaceTiny
            Layout.rightMargin: Theme.spaceSmall

            ActionButton {
                objectName: "console"
                kind: ActionButton.Quiet
                text: qsTr("Console")
                iconName: pane.open ? "down" : "right"
                font.pixelSize: 13
                font.bold: true
                implicitHeight: 28
                onClicked: pane.open = !pane.open
            }
            Badge {
                visible: pane.view.troubles > 0
                text: pane.view.troubles
                iconName: "warning"
                tone: Theme.warning
            }
            Tabs {
                objectName: "source"
                visible: pane.open
                names: [qsTr("All"), qsTr("QML"), qsTr("Rules"), pane.session.view.bare ? qsTr("Moves") : pane.width < 600 ? qsTr("Refused") : qsTr("Refused moves")]
                Layout.fillWidth: false
                onPicked: index => {
                    current = index;
                    pane.session.log.showOnly(pane.sources[index]);
                }
            }
            CodeLabel {
                text: pane.open ? "" : pane.view.latest
                color: Theme.mutedText
                leftPadding: Theme.spaceSmall
                Layout.fillWidth: true
            }
            SmallButton {
                text: qsTr("Copy the console")
                iconName: "copy"
                onClicked: pane.session.model.copy(pane.session.log.asText())
            }
            SmallButton {
                objectName: "clearConsole"
                text: qsTr("Clear the console")
                iconName: "trash"
                onClicked: pane.session.log.clear()
            }
        }
        Rectangle {
            visible: pane.open
            color: Theme.dark ? Theme.sunken : Theme.background
            Layout.fillWidth: true
            Layout.fillHeight: true

            RowList {
                id: lines

                // Until the reader scrolls up.
                property bool follows: true

                function follow(): void {
                    if (follows)
                        positionViewAtEnd();
                }

                anchors.fill: parent
                anchors.topMargin: Theme.spaceTiny
                anchors.bottomMargin: Theme.spaceTiny
                model: pane.open ? pane.view.lines : null
                delegate: ConsoleLine {
                    width: ListView.view.width
                }
                onCountChanged: Qt.callLater(follow)
                onMovementEnded: follows = atYEnd
            }
            PlainLabel {
                visible: lines.count === 0
                anchors.centerIn: parent
                text: qsTr("console.log in QML, print in the rules and refused moves appear here.")
                color: Theme.mutedText
                font.pixelSize: Theme.fontSmall
            }
        }
    }
}
