pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import "../controls"

PlainButton {
    id: button

    property string iconName
    // Shown in place of the icon.
    property string person
    property string avatar
    property bool current: false
    property bool compact: false
    // How many things wait on its page.
    property int badge: 0
    readonly property color ink: current || hovered ? Theme.feltInk : Theme.mutedFeltInk

    implicitWidth: implicitContentWidth + 2 * horizontalPadding
    implicitHeight: compact ? 56 : 40
    horizontalPadding: compact ? 2 : Theme.space
    verticalPadding: compact ? (height - 42) / 2 : 0
    Layout.fillWidth: true
    // In a low window, each gives up some of its height.
    Layout.fillHeight: true
    Layout.maximumHeight: implicitHeight
    Accessible.role: Accessible.PageTab
    Accessible.selected: current
    Accessible.description: badge > 0 ? qsTr("%n waiting", "", badge) : ""

    Rectangle {
        objectName: "badge"
        visible: button.badge > 0
        x: button.compact ? button.width / 2 + 6 : button.width - width - Theme.space
        y: button.compact ? 3 : (button.height - height) / 2
        z: 1
        width: Math.max(height, count.implicitWidth + 10)
        height: button.compact ? 17 : 20
        radius: height / 2
        color: Theme.accent

        PlainLabel {
            id: count
            anchors.centerIn: parent
            text: button.badge > 99 ? "99+" : button.badge
            color: Theme.accentInk
            font.pixelSize: button.compact ? 11 : Theme.fontSmall
            font.bold: true
        }
    }

    contentItem: GridLayout {
        columns: button.compact ? 1 : 2
        columnSpacing: Theme.space
        rowSpacing: 2

        VectorIcon {
            visible: button.person === ""
            name: button.iconName
            size: 20
            color: button.current ? Theme.accent : button.ink
            Layout.alignment: Qt.AlignCenter
        }
        Loader {
            visible: active
            active: button.person !== ""
            Layout.alignment: Qt.AlignCenter
            Layout.margins: -2

            sourceComponent: Avatar {
                name: button.person
                avatar: button.avatar
                size: 24
            }
        }
        PlainLabel {
            text: button.text
            color: button.ink
            font.pixelSize: button.compact ? 11 : Theme.fontBody
            horizontalAlignment: button.compact ? Text.AlignHCenter : Text.AlignLeft
            Layout.fillWidth: true
        }
    }
    background: Rectangle {
        radius: Theme.radius + 2
        color: Qt.alpha("white", button.current ? 0.12 : button.hovered ? 0.06 : 0)

        FocusRing {
            visible: button.visualFocus
        }
    }
}
