import QtQuick
import Cavoke

// A titled box beside the card.
Slab {
    id: panel

    property string title
    property string note
    readonly property real headHeight: Look.px(27)

    color: Look.panel
    edge: Look.panelEdge

    PlainLabel {
        x: Look.px(11)
        y: Look.px(8)
        text: panel.title
        color: Look.ink
        font.pixelSize: Look.px(12)
        font.bold: true
    }
    PlainLabel {
        x: panel.width - width - Look.px(11)
        y: Look.px(8)
        text: panel.note
        color: Look.mutedInk
        font.pixelSize: Look.px(12)
    }
}
