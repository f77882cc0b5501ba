pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import ".."

// A game's picture, or a tile with its initial where it has none.
Rectangle {
    id: cover

    property string name
    // A file's URL, or a `picture:` address, which is fetched while this exists.
    property string source
    property int corner: Theme.radius
    // What lies behind. The corners are painted with it, as masks need a graphics card.
    property color backdrop: Theme.surface

    property alias fillMode: picture.fillMode

    readonly property bool _isAddress: source.startsWith("picture:")
    readonly property var _pictures: App.ready && _isAddress ? App.catalog.view.pictures : null
    readonly property string _toFetch: _pictures ? source : ""
    property string _wanted
    property string _fetched
    property bool _failed: false
    readonly property string _url: _isAddress ? _fetched : source

    function _want(address: string): void {
        if (_wanted !== "")
            App.catalog.view.pictures.release(_wanted);
        _wanted = address;
        _failed = false;
        _fetched = address === "" ? "" : App.catalog.view.pictures.want(address);
    }

    implicitHeight: Math.round(width * 10 / 16)
    color: Theme.colorFor(name)
    clip: true
    Accessible.ignored: true
    on_ToFetchChanged: _want(_toFetch)
    Component.onDestruction: _want("")

    Connections {
        target: cover._pictures

        function onArrived(address: string, url: string): void {
            if (address === cover._wanted) {
                cover._fetched = url;
                cover._failed = url === "";
            }
        }
    }
    Loader {
        active: cover.source === "" || cover._failed || picture.status === Image.Error
        anchors.fill: parent

        sourceComponent: Image {
            source: "counters.svg"
            sourceSize.width: picture.sourceSize.width
            fillMode: Image.PreserveAspectCrop
            asynchronous: true

            Avatar {
                anchors.centerIn: parent
                rotation: -8
                name: cover.name
                size: Math.max(16, cover.height * 0.48)
                radius: size * 0.24
                color: Qt.darker(cover.color, 1.7)
                border.color: "#fffdf8"
                border.width: size / 22
            }
        }
    }
    Image {
        id: picture

        // Qt allows for a dense screen only when it draws a vector picture.
        readonly property real density: cover._url.endsWith(".svg") ? 1 : Screen.devicePixelRatio

        anchors.fill: parent
        // Not before the layout has given it a size, or it would be drawn twice.
        source: cover.width > 0 && cover.height > 0 ? cover._url : ""
        // Steps keep a resized window from drawing the picture afresh at every pixel.
        sourceSize.width: Math.max(1, Math.ceil(density * cover.width / 128)) * 128
        fillMode: Image.PreserveAspectCrop
        asynchronous: true
        retainWhileLoading: true
    }
    Rectangle {
        anchors.fill: parent
        anchors.margins: -cover.corner
        radius: 2 * cover.corner
        color: "transparent"
        border.width: cover.corner
        border.color: cover.backdrop
    }
}
