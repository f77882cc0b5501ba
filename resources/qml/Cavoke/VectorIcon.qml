import QtQuick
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

    // Not a Shape: without a graphics card, Qt draws one that has scrolled out of view unclipped.
    Image {
        readonly property string stroke: `fill="none" stroke="${Qt.alpha(icon.color, 1)}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"`
        readonly property real pixels: Math.ceil(icon.size * Screen.devicePixelRatio)

        anchors.centerIn: parent
        width: icon.size
        height: icon.size
        opacity: icon.color.a
        source: pixels > 0 ? "data:image/svg+xml," + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="0 0 24 24"><path d="${Icons.paths[icon.name] ?? "M0 0"}" ${stroke}/></svg>`) : ""
    }
}
