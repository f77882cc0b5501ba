import QtQuick
import QtQuick.Shapes
import "icons.js" as Icons

// One of the line drawings named in icons.js.
Item {
    id: icon

    property string name
    property color color: Theme.text
    property real size: 18

    implicitWidth: size
    implicitHeight: size
    Accessible.ignored: true

    Shape {
        anchors.centerIn: parent
        width: icon.size
        height: icon.size
        preferredRendererType: Shape.CurveRenderer
        // Without a graphics card, Qt draws a shape that has scrolled out of view unclipped.
        layer.enabled: GraphicsInfo.api === GraphicsInfo.Software

        ShapePath {
            scale: Qt.size(icon.size / 24, icon.size / 24)
            strokeColor: icon.color
            strokeWidth: icon.size / 12
            fillColor: "transparent"
            capStyle: ShapePath.RoundCap
            joinStyle: ShapePath.RoundJoin

            PathSvg {
                path: Icons.paths[icon.name] ?? ""
            }
        }
    }
}
