pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// One line of a score sheet: a label, and a cell for each column.
Item {
    id: line

    required property string label
    required property real labelWidth
    // Each is {text, detail, name, color}; `name` is for screen readers.
    required property var cells
    property int fontSize: Theme.fontBody
    property bool bold: false
    // Long names are cut, or wrapped on a touch screen, but a number must be shown whole.
    property bool shrinks: true
    readonly property real cellWidth: (width - labelWidth) / Math.max(1, cells.length)

    height: Math.max(fontSize + 16, row.height + 10)

    PlainLabel {
        x: Theme.space
        anchors.verticalCenter: parent.verticalCenter
        width: line.labelWidth - x
        text: line.label
        color: line.bold ? Theme.text : Theme.mutedText
        horizontalAlignment: Text.AlignLeft
        font.bold: line.bold
    }
    Row {
        id: row
        x: line.labelWidth
        anchors.verticalCenter: parent.verticalCenter

        Repeater {
            model: line.cells.length

            Column {
                id: cell

                required property int index
                readonly property var spec: line.cells[index] ?? {}

                width: line.cellWidth

                PlainLabel {
                    x: 3
                    width: cell.width - 6
                    text: cell.spec.text ?? ""
                    color: cell.spec.color ?? Theme.text
                    horizontalAlignment: Text.AlignHCenter
                    wrapMode: Theme.touch && !line.shrinks ? Text.Wrap : Text.NoWrap
                    maximumLineCount: wrapMode === Text.Wrap ? 4 : 1
                    font.pixelSize: line.fontSize
                    font.bold: line.bold
                    fontSizeMode: line.shrinks ? Text.HorizontalFit : Text.FixedSize
                    minimumPixelSize: 8
                    Accessible.name: cell.spec.name ?? text
                }
                PlainLabel {
                    visible: text !== ""
                    x: 3
                    width: cell.width - 6
                    text: cell.spec.detail ?? ""
                    color: Theme.mutedText
                    horizontalAlignment: Text.AlignHCenter
                    wrapMode: Text.Wrap
                    font.pixelSize: Theme.fontSmall
                }
            }
        }
    }
}
