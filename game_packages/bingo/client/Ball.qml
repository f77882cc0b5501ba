import QtQuick
import QtQuick.Shapes
import Cavoke
import "round.js" as Round

Item {
    id: ball

    property int number
    property string label: number > 0 ? number : "?"
    property color tint: Round.colorOf(number)
    // Turns the face but not the light on it.
    property real spin: 0

    height: width

    Shape {
        anchors.fill: parent
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            strokeColor: "transparent"
            fillGradient: RadialGradient {
                centerX: ball.width * 0.38
                centerY: ball.width * 0.3
                centerRadius: ball.width * 0.75
                focalX: centerX
                focalY: centerY

                GradientStop {
                    position: 0
                    color: Qt.tint(ball.tint, "#90ffffff")
                }
                GradientStop {
                    position: 0.55
                    color: Qt.lighter(ball.tint, 1.12)
                }
                GradientStop {
                    position: 1
                    color: Qt.darker(ball.tint, 1.7)
                }
            }

            PathAngleArc {
                centerX: ball.width / 2
                centerY: centerX
                radiusX: centerX
                radiusY: centerX
                sweepAngle: 360
            }
        }
    }
    Rectangle {
        x: ball.width * 0.14
        y: ball.width * 0.14
        width: ball.width * 0.22
        height: ball.width * 0.07
        radius: height / 2
        rotation: -40
        antialiasing: true
        color: "#a0ffffff"
    }
    Rectangle {
        anchors.centerIn: parent
        width: 2 * Math.round(ball.width * 0.32)
        height: width
        radius: width / 2
        rotation: ball.spin
        color: "#fffdf7"

        PlainLabel {
            anchors.centerIn: parent
            anchors.alignWhenCentered: false
            text: ball.label
            color: "#2a1d4d"
            font.pixelSize: Math.max(1, ball.width * (ball.label.length > 1 ? 0.36 : 0.44))
            font.bold: true
        }
    }
}
