import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// Children are its buttons.
RowLayout {
    spacing: Theme.spaceSmall
    Layout.minimumHeight: 26

    Heading {
        text: qsTr("Right now")
        font.pixelSize: 15
        Layout.fillWidth: false
    }
    Badge {
        objectName: "online"
        visible: App.lobby.view.online > 0
        iconName: "people"
        tone: Theme.success
        text: qsTr("%L1 online").arg(App.lobby.view.online)
    }
    Item {
        Layout.fillWidth: true
    }
}
