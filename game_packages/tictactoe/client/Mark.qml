import QtQuick
import QtQuick.Shapes
import Cavoke

// A cross or a nought, drawn as by a pen: `drawn` runs from 0 to 1.
Shape {
    id: mark

    required property bool cross
    required property color ink
    property real drawn: 1

    readonly property real near: width * 0.12
    readonly property real span: width - 2 * near

    height: width
    preferredRendererType: Shape.CurveRenderer

    Behavior on drawn {
        NumberAnimation {
            duration: Theme.slow
            easing.type: Easing.OutQuad
        }
    }

    component Stroke: ShapePath {
        property bool shown
        property color ink

        strokeColor: shown ? ink : "transparent"
        fillColor: "transparent"
        capStyle: ShapePath.RoundCap
    }

    Stroke {
        shown: mark.cross
        ink: mark.ink
        strokeWidth: mark.width * 0.19
        startX: mark.near
        startY: mark.near

        PathLine {
            relativeX: mark.span * Math.min(1, 2 * mark.drawn)
            relativeY: relativeX
        }
    }
    Stroke {
        shown: mark.cross && mark.drawn > 0.5
        ink: mark.ink
        strokeWidth: mark.width * 0.19
        startX: mark.near + mark.span
        startY: mark.near

        PathLine {
            relativeX: -relativeY
            relativeY: mark.span * Math.max(0.01, 2 * mark.drawn - 1)
        }
    }
    Stroke {
        shown: !mark.cross
        ink: mark.ink
        strokeWidth: mark.width * 0.18

        PathAngleArc {
            centerX: mark.width / 2
            centerY: centerX
            radiusX: mark.width * 0.42
            radiusY: radiusX
            startAngle: -90
            sweepAngle: -360 * mark.drawn
        }
    }
}
