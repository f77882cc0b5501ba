import QtQuick
import QtQuick.Layouts
import Cavoke

PlainLabel {
    font.pixelSize: Theme.fontHeading
    font.bold: true
    Layout.fillWidth: true
    Accessible.role: Accessible.Heading
}
