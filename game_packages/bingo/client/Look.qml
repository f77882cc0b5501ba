pragma Singleton
import QtQuick
import Cavoke

QtObject {
    property real zoom: 1

    readonly property color backdropTop: Theme.dark ? "#241a3d" : "#fbf3e4"
    readonly property color backdropFoot: Theme.dark ? "#110c20" : "#eddcc6"
    readonly property color stageTop: Theme.dark ? "#44307c" : "#4d3494"
    readonly property color stageFoot: Theme.dark ? "#2c1e57" : "#33216b"
    readonly property color stageInk: "#fff8ea"
    readonly property color mutedStageInk: "#d3c6f5"
    readonly property color panel: Theme.dark ? "#2a2047" : "#fffcf5"
    readonly property color panelEdge: Theme.dark ? "#0b0716" : "#dcc8ab"
    readonly property color well: Theme.dark ? "#1d1535" : "#f3eadb"
    readonly property color ink: Theme.dark ? "#f6f0ff" : "#2a1d4d"
    readonly property color mutedInk: Theme.dark ? "#b0a4d2" : "#6a5f7d"
    readonly property color progress: Theme.dark ? "#463680" : "#dfd3f7"
    readonly property color ownProgress: Theme.dark ? "#71521a" : "#fbdd94"
    readonly property color ticket: "#d23a3a"
    readonly property color ticketEdge: "#92232b"
    readonly property color paper: Theme.dark ? "#f3ead8" : "#fffaf0"
    readonly property color paperInk: "#2a1d4d"
    readonly property color gold: "#ffd36b"

    // Sizes grow with the window. Scaling the items instead would blur their corners.
    function px(size: real): int {
        return Math.sign(size) * Math.max(1, Math.round(Math.abs(size) * zoom));
    }
}
