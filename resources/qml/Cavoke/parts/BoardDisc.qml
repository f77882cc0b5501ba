import QtQuick

// A plain round counter, on 100 by 100.
Item {
    id: disc

    property color color

    Rectangle {
        x: 11
        y: 15
        width: 78
        height: 78
        radius: 39
        color: "#38000000"
    }
    Rectangle {
        x: 11
        y: 11
        width: 78
        height: 78
        radius: 39
        color: disc.color
        border.width: 2.5
        border.color: Qt.darker(disc.color, 1.9)
    }
    Rectangle {
        x: 24
        y: 24
        width: 52
        height: 52
        radius: 26
        color: "transparent"
        border.width: 3
        border.color: disc.color.hslLightness > 0.45 ? "#2a000000" : "#40ffffff"
    }
}
