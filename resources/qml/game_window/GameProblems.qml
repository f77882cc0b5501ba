import QtQuick
import QtQuick.Layouts
import Cavoke

// The game's QML errors: a whole page if it did not load, else a small button that opens them.
Item {
    id: problems

    required property var gameSeat
    property bool opened: false

    Rectangle {
        visible: problems.gameSeat.failed
        anchors.fill: parent
        color: Theme.background
    }

    ActionButton {
        objectName: "problemsButton"
        visible: !card.visible
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.margins: Theme.space
        text: qsTr("Show the game's errors")
        iconName: "warning"
        iconOnly: true
        ink: Theme.warning
        focusPolicy: Qt.TabFocus
        onClicked: problems.opened = true
    }

    Rectangle {
        id: card
        objectName: "problemsCard"
        visible: problems.gameSeat.failed || problems.opened
        anchors.centerIn: parent
        width: Math.min(640, parent.width - 2 * Theme.spaceLarge)
        height: Math.min(column.implicitHeight + 2 * Theme.spaceLarge, parent.height - 2 * Theme.spaceLarge)
        radius: Theme.radiusLarge
        color: Theme.surface
        border.color: Theme.border

        MouseArea {
            anchors.fill: parent
        }

        ColumnLayout {
            id: column
            anchors.fill: parent
            anchors.margins: Theme.spaceLarge
            spacing: Theme.space

            RowLayout {
                spacing: Theme.space

                VectorIcon {
                    name: "warning"
                    size: 26
                    color: problems.gameSeat.failed ? Theme.danger : Theme.warning
                }
                PlainLabel {
                    text: problems.gameSeat.failed ? qsTr("This game could not be loaded") : qsTr("The game reported errors")
                    font.pixelSize: Theme.fontHeading
                    font.bold: true
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                }
                PanelButton {
                    objectName: "problemsClose"
                    visible: !problems.gameSeat.failed
                    text: qsTr("Close")
                    iconName: "close"
                    onClicked: problems.opened = false
                }
            }
            PlainLabel {
                text: qsTr("The game's author will want to see this:")
                color: Theme.mutedText
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
            Rectangle {
                radius: Theme.radius
                color: Theme.sunken
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: details.implicitHeight

                Flickable {
                    anchors.fill: parent
                    contentHeight: details.implicitHeight
                    boundsBehavior: Flickable.StopAtBounds
                    clip: true

                    TextEdit {
                        id: details
                        objectName: "problemsText"
                        width: parent.width
                        padding: Theme.space
                        text: problems.gameSeat.problems.join("\n\n")
                        textFormat: TextEdit.PlainText
                        color: Theme.text
                        font.pixelSize: Theme.fontBody
                        wrapMode: TextEdit.Wrap
                        readOnly: true
                    }
                }
            }
        }
    }
}
