import QtQuick

// A player's counter: their initial on a colour of their own, or a robot.
Rectangle {
    id: avatar

    property string name
    property bool bot: false
    property real size: 32

    implicitWidth: size
    implicitHeight: size
    radius: bot ? size * 0.28 : size / 2
    color: bot ? "#4d615d" : Theme.colorFor(name)
    Accessible.ignored: true

    PlainLabel {
        visible: !avatar.bot
        anchors.centerIn: parent
        // The pattern keeps both halves of an emoji together.
        text: (avatar.name.trim().match(/^([\ud800-\udbff].|.)/) ?? ["?"])[0].toUpperCase()
        color: "white"
        font.pixelSize: Math.round(avatar.size * 0.44)
        font.bold: true
        Accessible.ignored: true
    }
    VectorIcon {
        visible: avatar.bot
        anchors.centerIn: parent
        name: "bot"
        size: avatar.size * 0.64
        color: "white"
    }
}
