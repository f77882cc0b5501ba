pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Shapes
import Cavoke
import "../controls"

ColumnLayout {
    id: chart

    // Oldest first.
    property var points: []
    property string label
    readonly property real lowest: points.length ? Math.min(...points) : 0
    readonly property real highest: Math.max(lowest + 1, ...points)
    readonly property var line: Array.from(points).map((value, index) => Qt.point(plot.width * index / Math.max(1, points.length - 1), 2 + (plot.height - 4) * (highest - value) / (highest - lowest)))

    spacing: Theme.space

    Caption {
        text: chart.label
    }
    Item {
        id: plot
        implicitHeight: 110
        Layout.fillWidth: true
        Layout.leftMargin: 42
        Layout.rightMargin: Theme.spaceTiny
        Layout.bottomMargin: Theme.spaceSmall
        Accessible.role: Accessible.Chart
        Accessible.name: chart.label + ": " + chart.points.join(", ")

        Repeater {
            model: [chart.highest, chart.lowest]

            Rectangle {
                id: rule

                required property int index
                required property real modelData

                y: index * plot.height
                width: plot.width
                height: 1
                color: Theme.border

                Caption {
                    anchors.right: parent.left
                    anchors.rightMargin: Theme.spaceSmall
                    anchors.verticalCenter: parent.verticalCenter
                    text: rule.modelData
                }
            }
        }
        Shape {
            anchors.fill: parent
            preferredRendererType: Shape.CurveRenderer
            // Without a graphics card, Qt draws a shape that has scrolled out of view unclipped.
            layer.enabled: GraphicsInfo.api === GraphicsInfo.Software

            ShapePath {
                strokeColor: "transparent"
                fillColor: Qt.alpha(Theme.accentText, 0.13)

                PathPolyline {
                    path: chart.line.concat([Qt.point(plot.width, plot.height), Qt.point(0, plot.height)])
                }
            }
            ShapePath {
                strokeColor: Theme.accentText
                strokeWidth: 2.5
                fillColor: "transparent"
                capStyle: ShapePath.RoundCap
                joinStyle: ShapePath.RoundJoin

                PathPolyline {
                    path: chart.line
                }
            }
        }
    }
}
