import QtQuick
import Cavoke

// One player, on a bar that fills as their card does.
Rectangle {
    id: row

    property string name
    property bool bot
    property bool own
    property int toGo
    property bool won
    property bool gone
    property bool penalised
    property bool animated
    property real filled: gone ? 0 : 1 - toGo / 9
    readonly property bool roomy: height > Look.px(25) && width > Look.px(Theme.touch ? 200 : 160)
    readonly property int fontSize: Math.max(Look.px(11), Math.min(Look.px(14), height * 0.5))
    readonly property bool nearly: toGo <= 1 && !gone
    readonly property string sign: won ? "crown" : gone ? "leave" : penalised ? "clock" : ""

    component Glide: NumberAnimation {
        duration: Theme.slow
        easing.type: Easing.OutCubic
    }

    radius: roomy ? Look.px(9) : Look.px(5)
    color: Look.well
    opacity: gone ? 0.55 : 1

    Behavior on x {
        enabled: row.animated

        Glide {}
    }
    Behavior on y {
        enabled: row.animated

        Glide {}
    }
    Behavior on filled {
        enabled: row.animated

        Glide {}
    }

    Rectangle {
        width: row.width * row.filled
        height: row.height
        radius: row.radius
        color: row.own ? Look.ownProgress : Look.progress
    }
    Avatar {
        id: avatar
        visible: row.roomy
        x: Look.px(6)
        anchors.verticalCenter: parent.verticalCenter
        size: Math.max(Look.px(12), Math.min(Look.px(30), row.height - Look.px(8)))
        name: row.name
        bot: row.bot
    }
    PlainLabel {
        x: row.roomy ? avatar.size + Look.px(13) : Look.px(6)
        anchors.verticalCenter: parent.verticalCenter
        width: (icon.visible ? icon.x : count.x) - x - Look.px(3)
        text: row.own ? qsTr("You") : row.name
        horizontalAlignment: Text.AlignLeft
        height: row.height
        verticalAlignment: Text.AlignVCenter
        wrapMode: Theme.touch ? Text.Wrap : Text.NoWrap
        fontSizeMode: Theme.touch ? Text.Fit : Text.FixedSize
        minimumPixelSize: Look.px(11)
        color: Look.ink
        font.pixelSize: row.fontSize
        font.bold: row.own || row.won
    }
    VectorIcon {
        id: icon
        visible: row.sign !== ""
        x: (count.visible ? count.x : row.width - Look.px(4)) - size - Look.px(2)
        anchors.verticalCenter: parent.verticalCenter
        name: row.sign || "clock"
        size: row.roomy ? Look.px(20) : Look.px(13)
        color: Look.ink
    }
    Rectangle {
        id: count
        visible: !row.won && !row.gone
        x: row.width - width - (row.roomy ? Look.px(6) : 1)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(Look.px(24), row.height - Look.px(2))
        height: width
        radius: width / 2
        color: row.nearly ? Look.ticket : "transparent"

        PlainLabel {
            anchors.centerIn: parent
            text: row.toGo
            color: row.nearly ? "white" : Look.ink
            font.pixelSize: row.fontSize
            font.bold: true
        }
    }
}
