import QtQuick
import Cavoke

Rectangle {
    id: banner

    required property string title
    required property string subtitle
    required property bool celebrates
    readonly property color ink: celebrates ? Theme.accentInk : Theme.feltInk

    height: words.height + 2 * Theme.space + 6
    topLeftRadius: Theme.radiusLarge
    topRightRadius: Theme.radiusLarge
    color: celebrates ? Theme.accent : Theme.felt

    VectorIcon {
        id: icon
        x: Theme.spaceLarge
        anchors.verticalCenter: parent.verticalCenter
        name: banner.celebrates ? "trophy" : "flag"
        size: 42
        color: banner.ink
    }
    Column {
        id: words
        anchors.left: icon.right
        anchors.right: parent.right
        anchors.margins: Theme.space + 4
        anchors.verticalCenter: parent.verticalCenter

        PlainLabel {
            width: parent.width
            text: banner.title
            color: banner.ink
            horizontalAlignment: Text.AlignLeft
            font.pixelSize: Theme.fontTitle
            font.bold: true
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.fontHeading
        }
        PlainLabel {
            visible: text !== ""
            width: parent.width
            text: banner.subtitle
            color: banner.ink
            horizontalAlignment: Text.AlignLeft
            wrapMode: Text.Wrap
        }
    }
}
