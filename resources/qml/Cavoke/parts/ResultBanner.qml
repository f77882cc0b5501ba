import QtQuick
import Cavoke

Rectangle {
    id: banner

    required property string title
    required property string subtitle
    required property bool celebrates
    // It fills the panel's left side, with the icon above the words.
    property bool upright: false
    readonly property bool _wraps: upright || Theme.touch
    readonly property color ink: celebrates ? Theme.accentInk : Theme.feltInk

    implicitHeight: words.height + 2 * Theme.space + 6 + (upright ? icon.height + Theme.spaceSmall : 0)
    topLeftRadius: Theme.radiusLarge
    topRightRadius: upright ? 0 : Theme.radiusLarge
    bottomLeftRadius: upright ? Theme.radiusLarge : 0
    color: celebrates ? Theme.accent : Theme.felt

    VectorIcon {
        id: icon
        x: Theme.spaceLarge
        y: banner.upright ? words.y - height - Theme.spaceSmall : Math.round((banner.height - height) / 2)
        name: banner.celebrates ? "trophy" : "flag"
        size: 42
        color: banner.ink
    }
    Column {
        id: words
        x: banner.upright ? icon.x : icon.x + icon.width + Theme.space + 4
        y: Math.round((banner.height - height + (banner.upright ? icon.height + Theme.spaceSmall : 0)) / 2)
        width: banner.width - x - Theme.space - 4

        PlainLabel {
            width: parent.width
            text: banner.title
            color: banner.ink
            horizontalAlignment: Text.AlignLeft
            wrapMode: banner._wraps ? Text.Wrap : Text.NoWrap
            font.pixelSize: banner._wraps && text.length > 18 ? 20 : Theme.fontTitle
            font.bold: true
            fontSizeMode: banner._wraps ? Text.FixedSize : Text.HorizontalFit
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
