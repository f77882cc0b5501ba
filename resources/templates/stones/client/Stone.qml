import QtQuick
import Cavoke

// A hollow in the cloth, and the stone in it until that is taken.
Item {
    id: stone

    property bool present
    property bool chosen

    signal pointed
    signal clicked

    height: width * 0.88

    Rectangle {
        id: hollow
        anchors.centerIn: parent
        width: stone.width * 0.8
        height: width
        radius: width / 2
        color: "#50000000"
    }

    Rectangle {
        x: hollow.x
        y: hollow.y - stone.width * (stone.chosen ? 0.12 : 0.05)
        width: hollow.width
        height: width
        radius: width / 2
        color: stone.chosen ? "#e8604c" : Theme.accent
        opacity: stone.present ? 1 : 0

        Behavior on opacity {
            NumberAnimation { duration: Theme.slow }
        }
        Behavior on color {
            ColorAnimation { duration: Theme.quick }
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: parent.width * 0.16
            radius: width / 2
            color: "transparent"
            border { color: "#60ffffff"; width: stone.width * 0.04 }
        }
    }

    MouseArea {
        anchors.fill: parent
        enabled: stone.present
        hoverEnabled: !Theme.touch
        onPositionChanged: {
            if (hoverEnabled)
                stone.pointed();
        }
        onClicked: stone.clicked()
    }
}
