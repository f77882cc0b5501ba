import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import "../launcher/controls"

ListView {
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    highlightResizeDuration: 0
    Layout.fillWidth: true
    Layout.fillHeight: true
    T.ScrollBar.vertical: ScrollMark {}
}
