import QtQuick
import Cavoke

QtObject {
    readonly property color backdropTop: Theme.dark ? "#16302d" : "#f8f2e4"
    readonly property color backdropFoot: Theme.dark ? "#0a1716" : "#e9dec6"
    readonly property color tray: Theme.dark ? "#0f3a34" : "#17564c"
    readonly property color trayEdge: Theme.dark ? "#06201d" : "#0d3a33"
    readonly property color tile: Theme.dark ? "#1f4f48" : "#fffaf0"
    readonly property color tileEdge: Theme.dark ? "#0a2a26" : "#cfc2a5"
    readonly property color winningTile: "#ffefc4"
    readonly property color line: "#f8c243"
    // By seat: Crosses, then Noughts.
    readonly property list<color> inksOnLight: ["#db4f33", "#1f78a0"]
    readonly property list<color> inks: Theme.dark ? ["#ff8f73", "#7fd3f0"] : inksOnLight
}
