pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// A game's picture, or a tile with its initial where it has none.
Rectangle {
    id: cover

    property string name
    property url source
    property int corner: Theme.radius
    // What lies behind. The corners are painted with it, as masks need a graphics card.
    property color backdrop: Theme.surface

    implicitHeight: Math.round(width * 10 / 16)
    color: Theme.colorFor(name)
    clip: true
    Accessible.ignored: true

    Loader {
        active: String(cover.source) === "" || picture.status === Image.Error
        anchors.centerIn: parent

        sourceComponent: Item {
            rotation: -8

            Repeater {
                model: 35

                Rectangle {
                    required property int index

                    x: (index % 7 - 3) * cover.height * 0.56 - width / 2
                    y: (Math.floor(index / 7) - 2) * cover.height * 0.56 - width / 2
                    width: cover.height * 0.48
                    height: width
                    radius: index % 2 ? width * 0.24 : width / 2
                    color: "white"
                    opacity: index % 3 ? 0.07 : 0.13
                }
            }
            Avatar {
                anchors.centerIn: parent
                name: cover.name
                size: Math.max(16, cover.height * 0.48)
                radius: size * 0.24
                color: Qt.darker(cover.color, 1.7)
                border.color: "#fffdf8"
                border.width: size / 22
            }
        }
    }
    Image {
        id: picture

        // Qt allows for a dense screen only when it draws a vector picture.
        readonly property real density: String(cover.source).endsWith(".svg") ? 1 : Screen.devicePixelRatio

        anchors.fill: parent
        // Not before the layout has given it a size, or it would be drawn twice.
        source: cover.width > 0 && cover.height > 0 ? cover.source : ""
        // Steps keep a resized window from drawing the picture afresh at every pixel.
        sourceSize.width: Math.max(1, Math.ceil(density * cover.width / 128)) * 128
        fillMode: Image.PreserveAspectCrop
        asynchronous: true
        retainWhileLoading: true
    }
    Rectangle {
        anchors.fill: parent
        anchors.margins: -cover.corner
        radius: 2 * cover.corner
        color: "transparent"
        border.width: cover.corner
        border.color: cover.backdrop
    }
}
