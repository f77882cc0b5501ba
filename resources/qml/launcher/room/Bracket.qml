pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import ".."
import "../controls"

// A knockout from its first round to its final. A long one scrolls sideways to the round in play.
Flickable {
    id: bracket

    readonly property var shown: App.room.view.tournament.view
    readonly property int columns: Math.max(1, shown.roundNames.length)
    readonly property int gap: width < 560 ? 14 : 32
    readonly property int tileWidth: Math.max(120, Math.min(280, Math.floor((width + gap) / columns) - gap))
    readonly property int rowHeight: 104
    readonly property int headHeight: 26
    readonly property int current: shown.roundNames.indexOf(shown.shownRound)

    function bringIn(column: int): void {
        const left = column * (tileWidth + gap);
        contentX = Math.max(0, Math.min(Math.max(contentX, left + tileWidth - width), left, contentWidth - width));
    }

    component Line: Rectangle {
        width: 1
        height: 1
        color: Theme.outline
    }

    objectName: "bracket"
    implicitHeight: headHeight + shown.bracketRows * rowHeight - (contentWidth > width ? 0 : 10)
    contentWidth: columns * (tileWidth + gap) - gap
    flickableDirection: Flickable.HorizontalFlick
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentWidth > width
    clip: interactive
    Layout.fillWidth: true
    T.ScrollBar.horizontal: ScrollMark {
        implicitHeight: 12
    }
    onCurrentChanged: bringIn(current)
    onWidthChanged: Qt.callLater(bringIn, current)

    Repeater {
        model: bracket.shown.roundNames

        Caption {
            required property int index
            required property string modelData

            x: index * (bracket.tileWidth + bracket.gap) + 2
            width: bracket.tileWidth
            text: modelData
            font.bold: true
            color: index === bracket.current ? Theme.accentText : Theme.mutedText
        }
    }
    Repeater {
        model: bracket.shown.bracket

        MatchTile {
            id: tile

            readonly property real drop: (entry.nextRow - entry.row) * bracket.rowHeight
            readonly property bool hasFocus: Window.activeFocusItem?.parent?.parent === tile

            x: entry.column * (bracket.tileWidth + bracket.gap)
            y: bracket.headHeight + Math.round(entry.row * bracket.rowHeight)
            width: bracket.tileWidth
            onHasFocusChanged: if (hasFocus)
                bracket.bringIn(entry.column)

            Item {
                visible: tile.entry.nextRow >= 0
                x: tile.width
                y: 33

                Line {
                    width: bracket.gap / 2
                }
                Line {
                    x: bracket.gap / 2
                    y: Math.min(0, Math.round(tile.drop))
                    height: Math.abs(Math.round(tile.drop)) + 1
                }
                Line {
                    x: bracket.gap / 2
                    y: Math.round(tile.drop)
                    width: bracket.gap / 2
                }
            }
        }
    }
}
