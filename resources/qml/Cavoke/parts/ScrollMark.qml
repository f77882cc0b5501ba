import QtQuick
import Cavoke

// Shows how much of a list is in view, when some of it is not. It is a sibling of the list.
Rectangle {
    required property Flickable flickable

    visible: flickable.visibleArea.heightRatio < 0.99
    x: parent.width - 8
    y: flickable.y + flickable.height * flickable.visibleArea.yPosition
    width: 4
    height: flickable.height * flickable.visibleArea.heightRatio
    radius: 2
    color: Theme.outline
}
