pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A button with an edge, like a game piece. With `iconOnly`, `text` is its accessible name.
T.Button {
    id: button

    enum Kind {
        Secondary,
        Primary,
        Quiet,
        Danger
    }

    property int kind: ActionButton.Secondary
    property string iconName
    property bool iconOnly: false
    property bool busy: false
    property color ink: [Theme.text, Theme.accentInk, Theme.text, "#ffffff"][kind]

    readonly property color _fill: [Theme.raised, Theme.accent, Qt.alpha(ink, down ? 0.16 : hovered ? 0.09 : 0), "#bb3226"][kind]
    readonly property color _rim: kind === ActionButton.Secondary ? Qt.tint(Theme.border, Qt.alpha(Theme.outline, 0.4)) : Qt.darker(_fill, 1.4)
    readonly property int _edge: kind === ActionButton.Quiet ? 0 : 2
    readonly property int _sink: down ? _edge : 0

    implicitWidth: iconOnly ? implicitHeight : Math.max(Theme.touch ? implicitHeight : 0, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Theme.controlHeight
    horizontalPadding: iconOnly ? 0 : kind === ActionButton.Quiet ? 10 : 14
    topPadding: _edge + _sink
    bottomPadding: _edge - _sink
    hoverEnabled: !Theme.touch
    // Also on macOS, so that a click commits what was being typed.
    focusPolicy: Qt.StrongFocus
    opacity: enabled ? 1 : 0.45
    // A control would otherwise take the system's own.
    font.family: Application.font.family
    font.pixelSize: Theme.fontBody
    font.bold: kind === ActionButton.Primary || kind === ActionButton.Danger
    Accessible.name: text
    Keys.onReturnPressed: click()
    Keys.onEnterPressed: click()

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    contentItem: Item {
        implicitWidth: row.implicitWidth

        RowLayout {
            id: row
            anchors.centerIn: parent
            width: Math.min(implicitWidth, parent.width)
            spacing: Theme.spaceSmall

            Loader {
                visible: active
                active: button.busy

                sourceComponent: Spinner {
                    size: 18
                    color: button.ink
                }
            }
            Loader {
                visible: active
                active: button.iconName !== "" && !button.busy

                sourceComponent: VectorIcon {
                    name: button.iconName
                    color: button.ink
                }
            }
            PlainLabel {
                visible: !button.iconOnly
                text: button.text
                font: button.font
                color: button.ink
                // For a long translation on a button of fixed width.
                wrapMode: button.height >= Theme.controlHeight ? Text.WordWrap : Text.NoWrap
                maximumLineCount: 2
                horizontalAlignment: Text.AlignHCenter
                Layout.fillWidth: true
                Accessible.ignored: true
            }
        }
    }

    background: Item {
        Rectangle {
            visible: button._edge > 0
            anchors.fill: parent
            anchors.topMargin: button._edge
            radius: Theme.radius
            color: button._rim
        }
        Rectangle {
            y: button._sink
            width: parent.width
            height: parent.height - button._edge
            radius: Theme.radius
            color: button.hovered && button._edge ? Qt.tint(button._fill, Qt.alpha(button.ink, 0.06)) : button._fill
            border.width: button.kind === ActionButton.Secondary ? 1 : 0
            border.color: button._rim
        }
        FocusRing {
            visible: button.visualFocus
        }
    }
}
