import QtQuick

// Drawn around its parent. Bind `visible` to the control's keyboard focus.
Rectangle {
    anchors.fill: parent
    anchors.margins: -3
    radius: Theme.radius + 3
    color: "transparent"
    border.width: 2
    border.color: Theme.accentText
}
