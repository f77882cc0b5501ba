import QtQuick
import QtQuick.Layouts
import Cavoke

PlainLabel {
    visible: text !== ""
    color: Theme.mutedText
    font.pixelSize: Theme.fontSmall
    Layout.fillWidth: true
}
