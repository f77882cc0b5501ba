pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes

// A vector drawing, as a list of layers: [{path, fill, stroke, width, x, y, scale, rotation}].
Item {
    id: art

    property var layers: []

    Repeater {
        model: art.layers.length

        Shape {
            id: shape

            required property int index
            readonly property var spec: art.layers[index] ?? {}

            x: spec.x ?? 0
            y: spec.y ?? 0
            scale: spec.scale ?? 1
            rotation: spec.rotation ?? 0
            transformOrigin: Item.TopLeft
            preferredRendererType: Shape.CurveRenderer

            ShapePath {
                fillColor: shape.spec.fill ?? "transparent"
                strokeColor: shape.spec.stroke ?? "transparent"
                strokeWidth: shape.spec.stroke ? shape.spec.width ?? 1 : -1
                capStyle: ShapePath.RoundCap
                joinStyle: ShapePath.RoundJoin

                PathSvg {
                    path: shape.spec.path ?? ""
                }
            }
        }
    }
}
