import QtQuick
import QtQuick.Layouts
import Cavoke

Rectangle {
    implicitHeight: 1
    color: Theme.border
    Layout.fillWidth: true
}
