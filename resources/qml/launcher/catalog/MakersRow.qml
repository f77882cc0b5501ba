import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."

// Quiet ways in for those who have a game of their own.
RowLayout {
    spacing: Theme.spaceSmall
    Layout.alignment: Qt.AlignHCenter

    ActionButton {
        objectName: "addGame"
        kind: ActionButton.Quiet
        iconName: "plus"
        text: qsTr("Add a game…")
        onClicked: App.installing.chooseZip()
    }
    ActionButton {
        objectName: "openStudio"
        kind: ActionButton.Quiet
        iconName: "eye"
        text: qsTr("Open a folder in the studio…")
        onClicked: App.installing.chooseFolder()
    }
}
