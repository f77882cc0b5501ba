import QtQuick
import QtQuick.Templates as T
import Cavoke

// The button that calls Bingo. While it is disabled it is a plain caption.
T.Button {
    id: button

    property bool urged

    // The keyboard stays with the card, and B presses this.
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    horizontalPadding: Look.px(12)
    topPadding: down ? Look.px(6) : 0

    contentItem: PlainLabel {
        text: button.text
        color: button.enabled ? Theme.accentInk : Look.mutedInk
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.Wrap
        font.pixelSize: button.enabled ? Look.px(26) : Look.px(14)
        font.bold: button.enabled
        font.letterSpacing: button.enabled ? Look.px(2) : 0
    }
    background: Item {
        Rectangle {
            visible: !button.enabled
            anchors.fill: parent
            radius: Look.px(16)
            color: Qt.alpha(Look.ink, 0.07)
        }
        Slab {
            visible: button.enabled
            y: button.down ? Look.px(3) : 0
            width: parent.width
            height: parent.height
            radius: Look.px(16)
            depth: Look.px(5) - y
            color: button.urged ? "#ffd34d" : Qt.lighter(Theme.accent, button.hovered ? 1.08 : 1)
            edge: "#b57a10"
            border.width: button.urged ? Look.px(3) : 0
            border.color: "white"

            Rectangle {
                visible: !Theme.touch
                anchors.right: parent.right
                anchors.rightMargin: Look.px(16)
                anchors.verticalCenter: parent.verticalCenter
                width: Look.px(22)
                height: Look.px(22)
                radius: Look.px(6)
                color: "#22241a03"

                PlainLabel {
                    objectName: "claimKeyHint"
                    anchors.centerIn: parent
                    text: "B"
                    color: Theme.accentInk
                    font.pixelSize: Look.px(12)
                    Accessible.ignored: true
                }
            }
        }
    }

    HoverHandler {
        enabled: button.enabled
        cursorShape: Qt.PointingHandCursor
    }
    SequentialAnimation on scale {
        running: button.urged && button.enabled && !Theme.reducedMotion && !Theme.touch
        loops: 6
        alwaysRunToEnd: true

        NumberAnimation {
            to: 1.05
            duration: 220
            easing.type: Easing.OutQuad
        }
        NumberAnimation {
            to: 1
            duration: 280
            easing.type: Easing.InOutQuad
        }
    }
}
