import QtQuick
import QtQuick.Layouts
import Cavoke

PlainLabel {
    visible: text !== ""
    color: Theme.mutedText
    wrapMode: Text.Wrap
    lineHeight: 1.15
    Layout.fillWidth: true
}
