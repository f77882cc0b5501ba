import QtQuick
import QtQuick.Shapes

// The cloth, lit from above. Text on it takes Theme.feltInk.
Item {
    id: felt

    property color color: Theme.dark ? "#14493f" : "#1c7560"
    // The table is the screen of a phone, held one way or the other. A tablet is neither.
    readonly property bool phoneUpright: Theme.touch && width < 540 && width <= height
    readonly property bool phoneSideways: Theme.touch && height < 500 && width > height

    Shape {
        anchors.fill: parent

        ShapePath {
            strokeWidth: -1
            fillGradient: RadialGradient {
                centerX: felt.width / 2
                centerY: felt.height * 0.42
                focalX: centerX
                focalY: centerY
                centerRadius: Math.max(1, Math.hypot(felt.width, felt.height) * 0.6)

                GradientStop {
                    position: 0
                    color: Qt.lighter(felt.color, 1.15)
                }
                GradientStop {
                    position: 0.5
                    color: Qt.darker(felt.color, 1.15)
                }
                GradientStop {
                    position: 1
                    color: Qt.darker(felt.color, 2.2)
                }
            }

            PathRectangle {
                width: felt.width
                height: felt.height
            }
        }
    }
    Image {
        anchors.fill: parent
        source: "parts/weave.svg"
        fillMode: Image.Tile
    }
}
