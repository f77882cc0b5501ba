import QtQuick
import "cards.js" as Cards

// The view, what this seat may do with it, and the moves it sends.
QtObject {
    id: game

    readonly property bool dealt: !!cavoke.view?.counts
    readonly property var view: dealt ? cavoke.view : ({
            seat: -1, options: {}, phase: "", current: -1, direction: 1, color: "", discards: [], discard_count: 0, stock_count: 0,
            counts: {}, scores: {}, owed: 0, exposed: -1, ready: [], events: [], hand: [], playable: [], hands: {}, points: {}
        })
    readonly property list<string> hand: Cards.sorted(view.hand)
    readonly property bool scored: view.phase === "scored"
    readonly property bool inPlay: view.seat >= 0 && !scored && !cavoke.result
    readonly property bool myTurn: inPlay && cavoke.myTurn && view.current === view.seat

    readonly property bool mayDraw: myTurn && (view.phase === "play" || view.phase === "answer")
    readonly property bool mayKeep: myTurn && view.phase === "drawn"
    readonly property bool mayChallenge: myTurn && !!view.claim
    readonly property bool mayCatch: inPlay && view.exposed >= 0 && !forgot
    readonly property bool forgot: inPlay && view.exposed === view.seat
    readonly property bool nearlyOut: inPlay && view.hand.length === 2 && !view.options.auto_call
    readonly property int viewer: view.seat
    // The call will go with the next card.
    property bool calling: false
    // A wild that waits for its colour.
    property string wild
    readonly property bool choosingColor: myTurn && (wild !== "" || view.phase === "color")

    function nameOf(seat: int): string {
        if (seat === view.seat)
            return qsTr("You");
        return cavoke.players.find(player => player.seat === seat)?.name ?? qsTr("Player %1").arg(seat + 1);
    }
    function sendIf(allowed: bool, move: string): void {
        if (allowed)
            cavoke.sendMove(move);
    }
    // A card that does not fit is sent too: the rules say best why not.
    function play(card: string): void {
        if (myTurn && Cards.isWild(card) && view.playable.includes(card))
            wild = card;
        else
            lay(card);
    }
    function lay(words: string): void {
        sendIf(inPlay, `play ${words}${calling ? " call" : ""}`);
    }
    function chooseColor(color: string): void {
        if (wild)
            lay(`${wild} ${color}`);
        else
            sendIf(choosingColor, "color " + color);
        wild = "";
    }
    function draw(): void {
        sendIf(mayDraw, "draw");
    }
    function keep(): void {
        sendIf(mayKeep, "pass");
    }
    function challenge(): void {
        sendIf(mayChallenge, "challenge");
    }
    function catchOut(): void {
        sendIf(mayCatch, "catch");
    }
    function call(): void {
        calling = nearlyOut;
        sendIf(forgot, "call");
    }

    onNearlyOutChanged: calling = false
    onViewerChanged: {
        calling = false;
        wild = "";
    }
    onMyTurnChanged: wild = ""
}
