import QtQuick

// A player's counter: the picture that they chose, or else their initial or a robot.
Rectangle {
    id: counter

    property string name
    property bool bot: false
    property real size: 32
    // The name of a picture. In a game it is that of the player who has this name.
    property string avatar: _players.find(player => player.name === name)?.avatar ?? ""

    readonly property var _players: typeof cavoke === "undefined" ? [] : cavoke?.players ?? [] // qmllint disable unqualified
    readonly property bool _pictured: /^[a-z]+$/.test(avatar)

    implicitWidth: size
    implicitHeight: size
    radius: bot ? size * 0.28 : size / 2
    color: _pictured ? "transparent" : bot ? "#4d615d" : Theme.colorFor(name)
    Accessible.ignored: true

    // Under the border.
    Image {
        objectName: "picture"
        z: -1
        anchors.fill: parent
        anchors.margins: counter.border.width > 1 ? counter.border.width - 1 : 0
        source: counter._pictured && width > 0 ? `avatars/${counter.avatar}.svg` : ""
        sourceSize: Qt.size(Math.ceil(width), Math.ceil(height))
    }
    PlainLabel {
        visible: !counter.bot && !counter._pictured
        anchors.centerIn: parent
        // The pattern keeps both halves of an emoji together.
        text: (counter.name.trim().match(/^([\ud800-\udbff].|.)/) ?? ["?"])[0].toUpperCase()
        color: "white"
        font.pixelSize: Math.round(counter.size * 0.48)
        font.bold: true
        Accessible.ignored: true
    }
    VectorIcon {
        visible: counter.bot && !counter._pictured
        anchors.centerIn: parent
        name: "bot"
        size: counter.size * 0.64
        color: "white"
    }
}
