pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// The seats. Where they do not all fit, it scrolls to the one that is to move.
ListView {
    id: list

    required property var cards
    readonly property int rowHeight: cards.length > 4 ? 42 : 52
    readonly property int mover: cards.findIndex(card => card.to_move)

    signal chosen(int seat)

    function showMover(): void {
        if (mover >= 0)
            positionViewAtIndex(mover, ListView.Contain);
    }

    objectName: "seats"
    implicitHeight: cards.length * rowHeight
    // By count, so that the rows outlive each update.
    model: cards.length
    clip: true
    interactive: implicitHeight > height
    boundsBehavior: Flickable.StopAtBounds
    onMoverChanged: Qt.callLater(showMover)
    onHeightChanged: Qt.callLater(showMover)

    delegate: SeatRow {
        required property int index

        width: list.width - (list.interactive ? Theme.spaceSmall : 0)
        height: list.rowHeight
        card: list.cards[index] ?? list.cards[0]
        onClicked: list.chosen(card.seat)
    }

    Rectangle {
        visible: list.interactive
        x: list.width - width
        y: list.visibleArea.yPosition * list.height
        width: 4
        height: list.visibleArea.heightRatio * list.height
        radius: 2
        color: Theme.outline
    }
}
