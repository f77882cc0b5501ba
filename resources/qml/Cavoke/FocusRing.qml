import QtQuick

// Drawn around its parent. Bind `visible` to the control's keyboard focus.
Rectangle {
    anchors.fill: parent
    anchors.margins: -3
    radius: Theme.radius + 3
    color: "transparent"
    border.width: 2
    border.color: Theme.accentText

    // With a second tone it shows on any colour, such as a game's felt.
    Rectangle {
        anchors.fill: parent
        anchors.margins: -2
        radius: parent.radius + 2
        color: "transparent"
        border.width: 2
        border.color: Theme.surface
    }
}
