pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Cavoke

// A list that drops from its parent. `current` gets a tick.
T.Popup {
    id: popup

    property var options: []
    property int current: -1
    readonly property bool parentShows: parent?.visible ?? false

    signal picked(int index)

    x: parent.width - width
    y: parent.height + Theme.spaceTiny
    width: Math.max(parent.width, 230)
    height: Math.min(options.length * 34, 300) + 2 * padding
    padding: Theme.spaceTiny
    margins: Theme.spaceSmall
    focus: true
    closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutsideParent
    onParentShowsChanged: close()
    // Only now does the list have its options.
    onOpened: list.currentIndex = Math.max(0, current)

    contentItem: ListView {
        id: list
        model: popup.visible ? popup.options : []
        clip: true
        focus: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        T.ScrollBar.vertical: ScrollMark {}

        delegate: T.ItemDelegate {
            id: option

            required property int index
            required property string modelData

            objectName: "option"
            width: list.width
            height: 34
            leftPadding: Theme.spaceSmall
            rightPadding: 32
            text: modelData
            hoverEnabled: true
            onHoveredChanged: if (hovered)
                list.currentIndex = index
            onClicked: {
                popup.picked(index);
                popup.close();
            }
            Keys.onReturnPressed: click()
            Keys.onEnterPressed: click()

            contentItem: PlainLabel {
                text: option.text
                verticalAlignment: Text.AlignVCenter
            }
            background: Rectangle {
                radius: 6
                color: option.ListView.isCurrentItem ? Qt.alpha(Theme.accentText, 0.16) : "transparent"

                VectorIcon {
                    visible: option.index === popup.current
                    x: parent.width - 28
                    anchors.verticalCenter: parent.verticalCenter
                    name: "check"
                    color: Theme.accentText
                }
            }
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: Theme.raised
        border.color: Theme.outline
    }
}
