pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "../launcher/controls" as Launcher

// The seats, under their teams. Where they do not all fit, it scrolls to the one that is to move.
ListView {
    id: list

    required property var cards
    property var canBefriend: []
    readonly property int rowHeight: 38
    readonly property int headingHeight: 24
    readonly property int teams: cards.filter((card, index) => beginsTeam(index)).length
    readonly property int mover: cards.findIndex(card => card.to_move)

    signal chosen(int seat)
    signal friendWanted(int seat)

    function beginsTeam(index: int): bool {
        return (cards[index]?.team ?? "") !== (cards[index - 1]?.team ?? "") && index < cards.length;
    }
    function showMover(): void {
        if (mover >= 0)
            positionViewAtIndex(mover, ListView.Contain);
    }

    objectName: "seats"
    implicitHeight: cards.length * rowHeight + teams * headingHeight
    // By count, so that the rows outlive each update.
    model: cards.length
    clip: true
    interactive: implicitHeight > height
    boundsBehavior: Flickable.StopAtBounds
    onMoverChanged: Qt.callLater(showMover)
    onHeightChanged: Qt.callLater(showMover)

    delegate: Column {
        id: seat

        required property int index
        readonly property var card: list.cards[index] ?? list.cards[0]

        width: list.width - (list.interactive ? Theme.spaceSmall : 0)

        TeamHeading {
            visible: list.beginsTeam(seat.index)
            width: parent.width
            height: list.headingHeight
            card: seat.card
        }
        Row {
            SeatRow {
                width: seat.width - (befriend.visible ? befriend.width : 0)
                height: list.rowHeight
                card: seat.card
                onClicked: list.chosen(card.seat)
            }
            Launcher.IconButton {
                id: befriend
                objectName: "addFriend" + seat.card.seat
                visible: list.canBefriend.includes(seat.card.seat)
                anchors.verticalCenter: parent.verticalCenter
                text: qsTr("Add friend")
                iconName: "addPerson"
                ink: Theme.accentText
                focusPolicy: Qt.TabFocus
                Accessible.description: seat.card.name
                onClicked: list.friendWanted(seat.card.seat)
            }
        }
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
