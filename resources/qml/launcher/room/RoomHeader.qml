import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ColumnLayout {
    id: header

    spacing: Theme.spaceSmall

    RowLayout {
        ColumnLayout {
            spacing: 0

            PageTitle {
                text: App.room.view.name
                font.pixelSize: 22
            }
            Caption {
                text: (App.room.view.hostName ? qsTr("Hosted by %1").arg(App.room.view.hostName) + " · " : "") + App.room.view.serverName
            }
        }
        IconButton {
            objectName: "tableDisplay"
            visible: App.room.view.live
            implicitHeight: Theme.controlHeight
            iconName: "computer"
            iconOnly: header.width < 420
            text: qsTr("Table display")
            onClicked: App.room.showTable()
        }
        ActionButton {
            objectName: "leaveRoom"
            kind: ActionButton.Quiet
            iconName: "leave"
            text: qsTr("Leave")
            onClicked: App.room.leave()
        }
    }
    Remark {
        objectName: "offline"
        text: App.room.view.online ? "" : App.room.view.whyOffline ? qsTr("Trying again… %1").arg(App.room.view.whyOffline) : qsTr("The connection dropped. Trying again… The server may be off.")
    }
}
