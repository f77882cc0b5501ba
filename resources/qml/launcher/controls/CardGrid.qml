import QtQuick
import QtQuick.Layouts

// Rows of equal cards from a CardRows, made only while they are in or near the page's view.
// The delegate is a ListedGame.
Item {
    id: grid

    required property Flickable scroller
    required property var rows
    property alias delegate: cards.delegate
    property int narrowest: scroller.width < 900 ? 210 : 280

    readonly property int spacing: 16
    readonly property int columns: Math.max(1, Math.floor((width + spacing) / (narrowest + spacing)))
    readonly property int cardWidth: Math.floor((width + spacing) / columns) - spacing
    // A ListedGame: its cover, and the words below.
    readonly property int cardHeight: Math.round((cardWidth - 16) * 10 / 16) + 150
    readonly property int lines: Math.ceil(rows.total / columns)
    readonly property int cardsHeight: Math.max(0, lines * _pitch - spacing)

    property real _opensAt: 0
    readonly property int _pitch: cardHeight + spacing
    // A row more on either side, for Tab to go on to.
    readonly property int _linesMade: Math.max(Math.ceil(12 / columns), Math.ceil((scroller.height - spacing) / _pitch) + 2)
    readonly property int _firstLine: Math.max(0, Math.min(lines - _linesMade, Math.floor((scroller.contentY - parent.y - y) / _pitch - 0.5)))
    readonly property point _wanted: width > 0 ? Qt.point(_firstLine * columns, _linesMade * columns) : Qt.point(0, 0)

    function xOf(place: int): real {
        return place % columns * (cardWidth + spacing);
    }

    function yOf(place: int): real {
        return Math.floor(place / columns) * _pitch;
    }

    function look(): void {
        if (_wanted.y > 0)
            rows.look(_wanted.x, _wanted.y);
    }

    implicitHeight: cardsHeight
    Layout.fillWidth: true
    on_WantedChanged: look()
    onRowsChanged: look()
    Component.onCompleted: {
        _opensAt = rows.opensAt();
        look();
    }

    Connections {
        target: grid.scroller
        enabled: grid._opensAt > 0

        // The page is laid out in steps.
        function onContentHeightChanged(): void {
            if (grid.width > 0 && grid.scroller.contentHeight >= grid._opensAt + grid.scroller.height) {
                grid.scroller.contentY = grid._opensAt;
                grid._opensAt = 0;
            }
        }
    }
    Repeater {
        id: cards
        model: grid.rows
    }
}
