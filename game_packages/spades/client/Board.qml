pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "art.js" as Art

// Where everything lies on the table.
FocusScope {
    id: board

    required property Game game
    readonly property real reach: Math.min(width / 2 - 6, 380)
    // The room between the header and the hand.
    readonly property real head: 66
    readonly property real foot: game.watching ? height - 8 : held.y
    readonly property point centre: Qt.point(width / 2, (head + 92 + prompt.y) / 2)
    readonly property real spare: Math.max(1, Math.min(1.35, (prompt.y - head - 92) / 230, (2 * reach - 180) / 232))
    readonly property Component cardBack: TableArt {
        layers: Art.back()
    }

    function playerAt(seat: int): Player {
        return players.itemAt(seat) as Player;
    }

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_S;
        if (event.accepted && !event.isAutoRepeat)
            peek.visible = !peek.visible;
    }

    TableArt {
        x: board.centre.x
        y: board.centre.y
        scale: 0.92 * board.spare
        layers: Art.medallion()
    }
    MouseArea {
        anchors.fill: parent
        onClicked: director.sweep()
    }
    Header {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        width: Math.min(parent.width - 16, 520)
        game: board.game
        onSheetWanted: peek.visible = true
    }
    Repeater {
        id: players
        model: 4

        Player {
            required property int index
            // 0 is at the foot, and the rest follow clockwise.
            readonly property int side: (index - board.game.home + 4) % 4
            readonly property real across: [board.game.watching ? 0 : -1, -1, 0, 1][side]

            objectName: "seat" + index
            x: board.centre.x + across * (board.reach - width / 2) - width / 2
            y: side === 2 ? board.head - 2 : side === 0 ? board.foot - 88 : Math.min(board.centre.y - 48, board.foot - 196)
            game: board.game
            seat: index
            back: board.cardBack
        }
    }
    Trick {
        id: played
        objectName: "trick"
        x: board.centre.x
        y: board.centre.y
        cardWidth: 70 * board.spare
        game: board.game
    }
    LastTrick {
        objectName: "lastTrick"
        x: board.centre.x + board.reach - width
        y: board.foot - height - 2
        game: board.game
    }
    Prompt {
        id: prompt
        anchors.horizontalCenter: parent.horizontalCenter
        y: board.foot - height - (board.game.watching ? 88 : 0)
        width: 2 * board.reach - 184
        game: board.game
    }
    Bidding {
        id: bidding
        objectName: "bidding"
        x: board.centre.x - width / 2
        y: board.centre.y - height / 2 + 4
        scale: Math.min(board.spare, (2 * board.reach - 180) / width)
        game: board.game
    }
    TableHand {
        id: held
        objectName: "hand"
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - height - 4
        width: Math.min(parent.width - 12, 820)
        cardWidth: Math.min(width / 4.6, 72 + 0.12 * (board.height - 560))
        focus: true
        cards: board.game.view.hand
        playable: board.game.mayPlay ? board.game.view.playable : null
        describe: board.game.cardName
        Keys.forwardTo: peek.visible ? [peeked, peek] : [bidding]
        // A card that may not be played is sent too: the rules say best why not.
        onActivated: index => {
            if (board.game.myTurn && !board.game.mayPlay)
                director.sweep();
            else if (board.game.view.phase === "playing" && !cavoke.result)
                cavoke.sendMove("play " + cards[index]);
        }
    }
    Director {
        id: director
        objectName: "flights"
        anchors.fill: parent
        back: board.cardBack
        game: board.game
        playerAt: board.playerAt
        hand: held
        trick: played
    }
    Rectangle {
        id: peek
        objectName: "peek"
        visible: false
        anchors.fill: parent
        z: 2
        color: "#8c04100e"
        Keys.onPressed: event => {
            event.accepted = [Qt.Key_Escape, Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key);
            if (event.accepted)
                visible = false;
        }

        MouseArea {
            anchors.fill: parent
            onClicked: peek.visible = false
        }
        Sheet {
            id: peeked
            anchors.horizontalCenter: parent.horizontalCenter
            y: board.head
            width: Math.min(parent.width - 24, 460)
            height: Math.min(implicitHeight, board.foot - y - 50)
            game: board.game

            ActionButton {
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.top: parent.bottom
                anchors.topMargin: 10
                text: qsTr("Close")
                focusPolicy: Qt.TabFocus
                onClicked: peek.visible = false
            }
        }
    }
}
