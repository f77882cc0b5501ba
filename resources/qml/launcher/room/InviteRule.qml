import QtQuick
import QtQuick.Layouts
import Cavoke

Rectangle {
    implicitHeight: 1
    color: Qt.alpha(Theme.feltInk, 0.18)
    Layout.fillWidth: true
}
