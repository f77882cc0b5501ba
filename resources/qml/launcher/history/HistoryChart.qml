pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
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
        wrapMode: Text.Wrap
    }
    Item {
        id: plot
        implicitHeight: 110
        Layout.fillWidth: true
        Layout.fillHeight: true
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
        // Not a Shape, for the same reason as in VectorIcon.
        Image {
            readonly property string points: chart.line.map(point => `${point.x},${point.y}`).join(" ")
            readonly property string area: `<polygon points="${points} ${width},${height} 0,${height}" fill="${Theme.accentText}" fill-opacity="0.13"/>`
            readonly property string curve: `<polyline points="${points}" fill="none" stroke="${Theme.accentText}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"/>`
            readonly property real ratio: Screen.devicePixelRatio

            anchors.fill: parent
            cache: false
            source: width >= 1 && height >= 1 && points ? "data:image/svg+xml," + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width * ratio}" height="${height * ratio}" viewBox="0 0 ${width} ${height}">${area}${curve}</svg>`) : ""
        }
        Rectangle {
            x: plot.width - width / 2
            y: (chart.line[chart.line.length - 1]?.y ?? 0) - height / 2
            width: 10
            height: 10
            radius: 5
            color: Theme.accentText
        }
    }
}
