import QtQuick
import QtQuick.Templates as T
import Cavoke

T.ScrollBar {
    id: bar

    implicitWidth: 12
    padding: 3
    minimumSize: 0.08
    visible: size < 1
    hoverEnabled: true

    contentItem: Rectangle {
        radius: width / 2
        color: Theme.outline
        opacity: bar.hovered || bar.pressed ? 1 : 0.55
    }
}
