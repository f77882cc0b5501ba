import QtQuick
import Cavoke

Rectangle {
    id: tile

    required property var option
    required property int digit
    required property bool current
    readonly property color ink: option.ink ?? (option.color ? "white" : Theme.text)

    signal pointed
    signal clicked

    width: 92
    height: option.layers ? 104 : 72
    radius: Theme.radius + 2
    color: option.color ?? Theme.sunken
    Accessible.role: Accessible.Button
    Accessible.name: label.text
    Accessible.onPressAction: clicked()

    FocusRing {
        visible: tile.current && !Theme.touch
        anchors.margins: -5
        radius: tile.radius + 5
        border.width: 3
        border.color: Theme.text
    }
    PlainLabel {
        objectName: "choiceKeyHint"
        visible: tile.digit <= 9 && !Theme.touch
        x: 8
        y: 5
        text: tile.digit
        color: tile.ink
        font.pixelSize: 11
    }
    TableArt {
        x: tile.width / 2
        y: 44
        layers: tile.option.layers ?? []
    }
    PlainLabel {
        id: label
        x: 4
        y: (tile.option.layers ? 84 : tile.height / 2) - height / 2
        width: tile.width - 8
        text: tile.option.text ?? ""
        color: tile.ink
        font.bold: true
        wrapMode: Text.Wrap
        maximumLineCount: 2
        horizontalAlignment: Text.AlignHCenter
    }
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onPositionChanged: tile.pointed()
        onClicked: tile.clicked()
    }
}
