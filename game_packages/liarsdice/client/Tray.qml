import QtQuick
import Cavoke
import "art.js" as Art

// The bid that stands and, after a challenge, how it came out.
Item {
    id: tray

    required property Game game
    readonly property var bid: game.bid
    readonly property var challenge: game.challenge
    // As on a phone held sideways.
    readonly property bool low: height < 200
    readonly property bool wasTrue: !!challenge && challenge.found >= bid.count

    // Of two sentences, the one for this player or the one that names another.
    function about(seat: int, own: string, named: string): string {
        return seat === cavoke.seat ? own : named.arg(game.playerAt(seat).name);
    }
    function heading(): string {
        if (challenge)
            return about(challenge.seat, qsTr("You challenged"), qsTr("%1 challenged"));
        return bid.count > 0 ? about(bid.seat, qsTr("You bid"), qsTr("%1 bids")) : qsTr("Round %1").arg(game.view.round);
    }
    function verdict(): string {
        if (!challenge)
            return bid.count > 0 ? "" : about(game.view.turn, qsTr("You open the bidding"), qsTr("%1 opens the bidding"));
        if (game.view.players.some(player => player.seat === challenge.loser && player.count === 0))
            return about(challenge.loser, qsTr("You are out"), qsTr("%1 is out"));
        return about(challenge.loser, qsTr("You lose a die"), qsTr("%1 loses a die"));
    }
    function announce(): void {
        Accessible.announce([heading(), bid.count > 0 ? game.bidName(bid.count, bid.face) : "", found.text, verdict()].filter(part => part).join(". "));
    }

    onBidChanged: {
        if (game.view.event.kind !== "ready")
            Qt.callLater(announce);
    }

    component Line: PlainLabel {
        visible: text !== ""
        width: parent.width
        color: Theme.feltInk
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        maximumLineCount: 2
    }

    TableArt {
        anchors.centerIn: parent
        layers: Art.tray(tray.width, tray.height, Theme.dark ? "#12302f" : "#16413e")
    }
    Column {
        anchors.centerIn: parent
        width: parent.width - 52
        spacing: tray.low ? 1 : 5

        Line {
            text: tray.heading()
            color: Art.brass
            font.pixelSize: tray.low ? 13 : 15
            font.bold: true
        }
        Item {
            visible: !standing.visible && !tray.low
            width: parent.width
            height: 66

            TableArt {
                anchors.centerIn: parent
                scale: 1.3
                layers: Art.cup()
            }
        }
        Row {
            id: standing
            objectName: "standing"
            visible: tray.bid.count > 0
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 8

            PlainLabel {
                anchors.verticalCenter: parent.verticalCenter
                text: `${tray.bid.count}×`
                color: Theme.feltInk
                font.pixelSize: tray.challenge || tray.low ? (tray.challenge && tray.low ? 26 : 36) : 50
                font.bold: true
                Accessible.name: tray.game.bidName(tray.bid.count, tray.bid.face)
                onTextChanged: pop.restart()
            }
            TableDice {
                anchors.verticalCenter: parent.verticalCenter
                dieSize: tray.challenge || tray.low ? (tray.challenge && tray.low ? 28 : 38) : 54
                values: [tray.bid.face]
                onValuesChanged: pop.restart()
            }
            NumberAnimation on scale {
                id: pop
                running: false
                from: 1.25
                to: 1
                duration: Theme.slow
                easing.type: Easing.OutBack
            }
        }
        Line {
            id: found
            text: !tray.challenge ? "" : (tray.wasTrue ? qsTr("Found %1: true") : qsTr("Found %1: a lie")).arg(tray.challenge.found)
            color: tray.wasTrue ? "#8fe8b0" : "#ffb0a3"
            font.pixelSize: tray.low ? 16 : 19
            font.bold: true
        }
        Line {
            objectName: "verdict"
            text: tray.verdict()
            font.pixelSize: tray.low ? 13 : Theme.fontBody
            font.bold: !!tray.challenge
        }
        Line {
            text: qsTr("%1 dice in all").arg(tray.game.view.total) + (tray.low ? " · " : "\n") + (tray.game.view.wild_ones ? qsTr("Ones are wild") : qsTr("Nothing is wild"))
            visible: !tray.challenge
            color: Theme.mutedFeltInk
            font.pixelSize: 13
        }
    }
}
