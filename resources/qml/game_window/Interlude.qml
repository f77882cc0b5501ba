import QtQuick
import QtQuick.Layouts
import Cavoke

// Stands in for the game: the curtain of pass and play, or a page for those with nothing to see.
Rectangle {
    id: page

    required property var curtain
    required property string waitingText

    signal lifted

    objectName: curtain ? "curtain" : "waitingPage"
    color: Theme.felt

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(420, parent.width - 2 * Theme.spaceHuge)
        spacing: Theme.spaceLarge

        Avatar {
            visible: page.curtain !== null
            name: page.curtain?.name ?? ""
            size: 88
            border.width: 3
            border.color: Theme.feltInk
            Layout.alignment: Qt.AlignHCenter
        }
        VectorIcon {
            visible: page.curtain === null
            name: "eye"
            size: 64
            color: Theme.accent
            Layout.alignment: Qt.AlignHCenter
        }
        PlainLabel {
            objectName: "interludeTitle"
            text: page.curtain ? qsTr("Pass to %1").arg(page.curtain.name) : qsTr("Watching from the side")
            color: Theme.feltInk
            font.pixelSize: Theme.fontTitle
            font.bold: true
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }
        PlainLabel {
            text: page.curtain ? qsTr("Everyone else, look away.") : page.waitingText
            color: Theme.mutedFeltInk
            wrapMode: Text.Wrap
            lineHeight: 1.25
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }
        ActionButton {
            objectName: "liftCurtain"
            visible: page.curtain !== null
            text: qsTr("I'm ready")
            kind: ActionButton.Primary
            iconName: "eye"
            Layout.alignment: Qt.AlignHCenter
            onClicked: page.lifted()
            Component.onCompleted: {
                if (visible)
                    forceActiveFocus();
            }
        }
    }
}
