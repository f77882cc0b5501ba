import QtQuick
import QtQuick.Layouts
import Cavoke

// Two buttons side by side, or one above the other where their words need more than `room`.
GridLayout {
    required property real room
    readonly property real needed: Array.from(visibleChildren).reduce((sum, button) => sum + button.implicitWidth, columnSpacing)

    columns: needed <= room ? 2 : 1
    columnSpacing: Theme.spaceSmall
    rowSpacing: Theme.spaceTiny
}
