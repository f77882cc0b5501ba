pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// What the person at a table display's computer can do: go on with the room, or leave full screen.
Flow {
    id: buttons

    required property var table
    required property real zoom
    readonly property bool fullScreen: Window.visibility === Window.FullScreen

    component Button: ActionButton {
        width: Math.min(implicitWidth, buttons.width)
        implicitHeight: Math.round(Math.max(1, buttons.zoom) * Theme.controlHeight)
        horizontalPadding: iconOnly ? 0 : Math.round(14 * buttons.zoom)
        kind: ActionButton.Quiet
        ink: kind === ActionButton.Primary ? Theme.accentInk : Theme.feltInk
        font.pixelSize: Math.round(Math.max(1, buttons.zoom) * Theme.fontBody)
    }

    spacing: Theme.spaceSmall

    Repeater {
        model: ["start", "next_game", "stand_up", "open_seat"]

        Button {
            required property int index
            required property string modelData
            readonly property var offered: buttons.table.display.buttons.find(button => button.action === modelData)

            objectName: modelData
            visible: text !== ""
            enabled: offered?.enabled ?? false
            text: offered?.label ?? ""
            kind: index < 2 ? ActionButton.Primary : ActionButton.Quiet
            onClicked: buttons.table.pressOnDisplay(modelData)
        }
    }
    Button {
        objectName: "fullScreen"
        text: buttons.fullScreen ? qsTr("Leave full screen") : qsTr("Full screen")
        iconName: buttons.fullScreen ? "shrink" : "enlarge"
        onClicked: buttons.Window.window.visibility = buttons.fullScreen ? Window.Windowed : Window.FullScreen
    }
}
