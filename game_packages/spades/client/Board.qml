pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "art.js" as Art
import "places.js" as Places

// Everything on the table.
FocusScope {
    id: board

    required property Game game
    // How a phone is held. A window is neither.
    required property bool upright
    required property bool sideways
    readonly property var places: (upright ? Places.upright : sideways ? Places.sideways : Places.inWindow)(width, height, game.watching)
    readonly property Component cardBack: TableArt {
        layers: Art.back()
    }

    function playerAt(seat: int): Player {
        return players.itemAt(seat) as Player;
    }

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_S;
        if (event.accepted && !event.isAutoRepeat)
            peek.shown = !peek.shown;
    }

    TableArt {
        visible: !board.sideways
        x: played.x
        y: played.y
        scale: 0.92 * played.cardWidth / 70
        layers: Art.medallion()
    }
    MouseArea {
        anchors.fill: parent
        onClicked: director.sweep()
    }
    Header {
        id: header
        x: board.places.header.x
        y: board.places.header.y
        width: board.places.header.width
        game: board.game
        stacked: board.sideways
    }
    SheetButton {
        objectName: "showSheet"
        x: board.places.sheetButton?.x ?? (board.width - width) / 2
        y: board.places.sheetButton?.y ?? header.y
        game: board.game
        onClicked: peek.shown = true
    }
    Repeater {
        model: board.places.mat ? board.places.seats : []

        Rectangle {
            required property var modelData

            x: modelData.x - 1
            y: modelData.y + 1
            width: board.places.mat ?? 0
            height: 104
            radius: 10
            color: "#38000000"
        }
    }
    Repeater {
        id: players
        model: 4

        Player {
            required property int index
            readonly property var place: board.places.seats[(index - board.game.home + 4) % 4]

            objectName: "seat" + index
            x: Math.round(place.x)
            y: Math.round(place.y)
            game: board.game
            seat: index
            back: board.cardBack
        }
    }
    Trick {
        id: played
        objectName: "trick"
        x: board.places.centre.x
        y: board.places.centre.y
        cardWidth: board.places.trick.cardWidth
        spots: board.places.trick.spots
        game: board.game
    }
    LastTrick {
        objectName: "lastTrick"
        x: board.places.lastTrick.x
        y: board.places.lastTrick.y
        game: board.game
    }
    Prompt {
        anchors.horizontalCenter: parent.horizontalCenter
        y: board.places.prompt.y
        width: board.places.prompt.width
        game: board.game
    }
    Bidding {
        id: bidding
        objectName: "bidding"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Math.min(board.places.bidding.y - height / 2, board.places.foot - height))
        width: board.places.bidding.width
        scale: board.places.bidding.scale
        game: board.game
        inLine: board.sideways
        asks: (board.places.bidding.room ?? Infinity) >= 90
    }
    TableHand {
        id: held
        objectName: "hand"
        x: board.places.hand.x ?? (board.width - width) / 2
        y: board.places.foot + (maximumHeight - height) / 2
        width: board.places.hand.width
        maximumHeight: board.places.hand.height
        cardWidth: board.places.hand.cardWidth
        focus: true
        cards: board.game.view.hand
        playable: board.game.mayPlay ? board.game.view.playable : null
        describe: board.game.cardName
        Keys.forwardTo: [bidding]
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
    TableSheet {
        id: peek
        objectName: "peek"
        title: qsTr("Score sheet")
        onDismissed: shown = false

        Sheet {
            width: parent.width
            height: Math.min(implicitHeight, board.height - 90)
            game: board.game
        }
    }
}
