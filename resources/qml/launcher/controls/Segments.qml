pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

// A few options, all in sight.
Rectangle {
    id: segments

    property var options: []
    property int current: -1

    signal picked(int index)

    implicitWidth: row.implicitWidth + 6
    implicitHeight: 36
    radius: Theme.radius + 1
    color: Theme.sunken

    RowLayout {
        id: row
        anchors.fill: parent
        anchors.margins: 3
        spacing: 0

        Repeater {
            model: segments.options

            PlainButton {
                id: segment

                required property int index
                required property string modelData
                readonly property bool chosen: index === segments.current

                objectName: "option"
                text: modelData
                implicitWidth: implicitContentWidth + 2 * Theme.space
                Layout.fillWidth: true
                Layout.fillHeight: true
                Accessible.role: Accessible.RadioButton
                Accessible.checked: chosen
                onClicked: segments.picked(index)

                contentItem: PlainLabel {
                    text: segment.text
                    color: segment.chosen || segment.hovered ? Theme.text : Theme.mutedText
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                }
                background: Rectangle {
                    radius: Theme.radius - 1
                    color: segment.chosen ? Theme.raised : "transparent"
                    border.width: segment.chosen ? 1 : 0
                    border.color: Theme.outline

                    FocusRing {
                        visible: segment.visualFocus
                    }
                }
            }
        }
    }
}
