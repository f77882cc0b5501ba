import QtQuick
import QtQuick.Shapes
import Cavoke

// One square of a card. Number 0 is one that the viewer may not see.
Rectangle {
    id: cell

    property int number
    property bool marked
    property bool missed
    property bool offered
    property bool animated
    property color tint
    // A phone may make it wider than it is high.
    readonly property real size: Math.min(width, height)

    signal chosen

    function shake(): void {
        if (!Theme.reducedMotion)
            shaking.restart();
    }

    radius: Look.px(10)
    color: pointer.containsMouse && !marked ? "#ffedbd" : Look.paper
    Accessible.role: Accessible.CheckBox
    Accessible.name: number > 0 ? number : qsTr("Hidden number")
    Accessible.checked: marked
    Accessible.onPressAction: chosen()

    Rectangle {
        visible: cell.missed
        anchors.centerIn: parent
        width: cell.size * 0.86
        height: width
        radius: width / 2
        color: Qt.alpha(cell.tint, 0.1)
        border.width: Look.px(3)
        border.color: cell.tint
    }
    // A dab of ink, turned so that no two look alike.
    Shape {
        anchors.centerIn: parent
        width: 100
        height: 100
        visible: scale > 0
        rotation: 67 * cell.number + 900 * cell.tint.hslHue
        scale: ink * cell.size / 106
        preferredRendererType: Shape.CurveRenderer

        property real ink: cell.marked ? 1 : 0

        Behavior on ink {
            enabled: cell.animated

            NumberAnimation {
                duration: 240
                easing.type: Easing.OutBack
                easing.overshoot: 2.6
            }
        }

        ShapePath {
            strokeColor: "transparent"
            fillColor: cell.tint

            PathSvg {
                path: "M50 6C62 4 70 11 78 17C88 24 95 35 94 49C93 60 92 69 84 78C76 88 65 95 51 94C39 93 30 92 21 83C12 75 5 64 6 50C7 39 10 30 18 21C26 12 38 8 50 6Z M87 15a3 3 0 1 0 0.1 0Z M9 76a2 2 0 1 0 0.1 0Z"
            }
        }
        ShapePath {
            strokeColor: "#55ffffff"
            strokeWidth: 2
            capStyle: ShapePath.RoundCap
            fillColor: "transparent"

            PathSvg {
                path: "M14 50A36 36 0 0 1 62 16M85 58A36 36 0 0 1 60 85"
            }
        }
    }
    PlainLabel {
        id: digits
        anchors.centerIn: parent
        text: cell.number > 0 ? cell.number : cell.marked ? "" : "?"
        color: cell.marked ? "white" : cell.number > 0 ? Look.paperInk : "#b9ad98"
        font.pixelSize: Math.max(1, cell.size * 0.4, Math.min(Look.px(22), cell.size * 0.5))
        font.bold: true
        Accessible.ignored: true
    }
    VectorIcon {
        visible: cell.marked && cell.number === 0
        anchors.centerIn: parent
        name: "check"
        size: cell.size * 0.5
        color: "white"
    }
    MouseArea {
        id: pointer
        anchors.fill: parent
        visible: cell.offered
        hoverEnabled: !Theme.touch
        cursorShape: cell.marked ? Qt.ArrowCursor : Qt.PointingHandCursor
        onPressed: cell.chosen()
    }
    NumberAnimation {
        id: shaking
        target: digits
        property: "anchors.horizontalCenterOffset"
        from: 9
        to: 0
        duration: 450
        easing.type: Easing.OutElastic
    }
}
