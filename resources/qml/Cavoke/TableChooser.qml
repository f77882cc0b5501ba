pragma ComponentBehavior: Bound
import QtQuick
import "parts" as Parts

// A question with a few large answers. It covers its parent.
Item {
    id: chooser

    property bool shown: false
    property string title
    // [{value, text, color, ink, layers}]; `layers` is a TableArt drawing of 40 by 40 around 0, 0.
    property var options: []
    property int currentIndex: 0

    readonly property int _rows: Math.max(1, Math.ceil(options.length / Math.max(1, Math.floor((width - 56) / 104))))
    readonly property int _columns: Math.max(1, Math.ceil(options.length / _rows))

    signal chosen(var value)
    // Escape, or a click beside the panel. Ignore it if the question must be answered.
    signal dismissed

    anchors.fill: parent
    z: 100

    Parts.Sheet {
        shown: chooser.shown
        panelWidth: Math.max(grid.width, 240) + 2 * Theme.spaceLarge
        panelHeight: list.y + list.contentHeight + Theme.spaceSmall
        // High and lightly shaded, because the answer depends on the hand.
        position: 0.38
        shade: 0.3
        Accessible.name: chooser.title
        onDismissed: chooser.dismissed()
        Keys.onPressed: event => {
            const count = chooser.options.length;
            const step = {[Qt.Key_Left]: -1, [Qt.Key_Up]: -1, [Qt.Key_Backtab]: -1, [Qt.Key_Right]: 1, [Qt.Key_Down]: 1, [Qt.Key_Tab]: 1}[event.key];
            const confirms = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
            const option = chooser.options[confirms ? chooser.currentIndex : event.key <= Qt.Key_9 ? event.key - Qt.Key_1 : -1];
            if (step)
                chooser.currentIndex = (chooser.currentIndex + step + count) % count;
            else if (option && !event.isAutoRepeat)
                chooser.chosen(option.value);
            event.accepted = true;
        }

        PlainLabel {
            id: heading
            x: Theme.space
            y: Theme.spaceLarge - 4
            width: parent.width - 2 * x
            text: chooser.title
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: Theme.fontHeading
            font.bold: true
        }
        Parts.Scroller {
            id: list
            y: heading.y + heading.height + 4
            width: parent.width
            height: parent.height - y - Theme.spaceSmall
            contentHeight: grid.height + 2 * grid.y

            Grid {
                id: grid
                anchors.horizontalCenter: parent.horizontalCenter
                y: Theme.space
                columns: chooser._columns
                spacing: Theme.space

                Repeater {
                    model: chooser.options.length

                    Parts.ChoiceTile {
                        required property int index

                        objectName: chooser.objectName + index
                        option: chooser.options[index] ?? {}
                        digit: index + 1
                        current: chooser.currentIndex === index
                        onPointed: chooser.currentIndex = index
                        onClicked: chooser.chosen(option.value)
                    }
                }
            }
        }
        Parts.ScrollMark {
            flickable: list
        }
    }
}
