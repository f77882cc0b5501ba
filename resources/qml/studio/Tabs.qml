pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke

RowLayout {
    id: tabs

    property list<string> names
    property int current: 0

    signal picked(int index)

    function takeFocus(): void {
        buttons.itemAt(current).forceActiveFocus(Qt.TabFocusReason);
    }

    spacing: 0

    Repeater {
        id: buttons
        model: tabs.names

        T.Button {
            id: tab

            required property int index
            required property string modelData
            readonly property bool chosen: index === tabs.current

            objectName: tabs.objectName + index
            text: modelData
            implicitWidth: implicitContentWidth + 2 * Theme.spaceSmall
            hoverEnabled: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.role: Accessible.PageTab
            Accessible.checked: chosen
            onClicked: tabs.picked(index)

            contentItem: PlainLabel {
                text: tab.text
                color: tab.chosen ? Theme.accentText : tab.hovered ? Theme.text : Theme.mutedText
                font.pixelSize: 13
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }
            background: Item {
                Rectangle {
                    visible: tab.chosen
                    anchors.bottom: parent.bottom
                    x: Theme.spaceSmall
                    width: parent.width - 2 * x
                    height: 3
                    radius: 1.5
                    color: Theme.accentText
                }
                FocusRing {
                    visible: tab.visualFocus
                    anchors.margins: 2
                }
            }
        }
    }
}
