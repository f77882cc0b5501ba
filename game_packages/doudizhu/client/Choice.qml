import QtQuick
import Cavoke
import "picking.mjs" as Picking
import "plays.mjs" as Plays
import "wording.mjs" as Wording

// What the player may do now, by button or by key, and doing it.
QtObject {
    id: choice

    required property var view
    required property TableHand hand

    readonly property bool onTurn: cavoke.myTurn && view.turn === view.seat
    readonly property bool bidding: onTurn && view.phase === "bidding"
    readonly property bool playing: onTurn && view.phase === "playing"
    readonly property bool mayPass: bidding || (playing && view.to_beat !== "")
    readonly property bool mustPass: playing && view.hints.length === 0
    readonly property string ranks: Picking.ranksOf(hand.selectedCards)
    readonly property var verdict: ranks && view.phase === "playing" ? Wording.verdictOn(ranks, playing ? view.to_beat : "") : null
    readonly property int hintShown: ranks ? view.hints.findIndex(hint => sorted(hint) === sorted(ranks)) : -1
    property int selectedBefore: 0
    // When the move that has no answer yet was sent, so that a double click is one move.
    property real sentAt: 0

    signal chartWanted

    function sorted(text: string): string {
        return text.split("").sort().join("");
    }
    function send(move: string): void {
        if (Math.abs(Date.now() - sentAt) < 1000)
            return;
        sentAt = Date.now();
        cavoke.sendMove(move);
        hand.forceActiveFocus();
    }
    function bid(amount: int): void {
        send(`bid ${amount}`);
    }
    function pass(): void {
        if (playing && mayPass)
            hand.selection = [];
        if (bidding || playing)
            send("pass");
    }
    function play(): void {
        if (playing && ranks)
            send(Picking.moveFor(hand.selectedCards));
        else if (mustPass)
            pass();
    }
    function hint(): void {
        if (playing && !mustPass)
            hand.selection = Picking.selectionOf(hand.cards, view.hints[(hintShown + 1) % view.hints.length]);
    }
    function obey(event: KeyEvent): bool {
        if (event.isAutoRepeat || event.key > Qt.Key_Z || event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier))
            return false;
        const key = event.key === Qt.Key_0 ? "T" : String.fromCharCode(event.key);
        if (key === "P")
            pass();
        else if (key === "H")
            hint();
        else if (key === "C")
            chartWanted();
        else if (bidding && "123".includes(key))
            bid(Number(key));
        else if (view.phase === "playing" && Plays.RANKS.includes(key))
            hand.selection = Picking.withAnother(hand.cards, hand.selection, key);
        else
            return false;
        return true;
    }
    // Several cards at once from none is a drag. One across a chain means the chain.
    function trimDrag(): void {
        const chain = selectedBefore === 0 ? Picking.chainWithin(hand.selectedCards) : null;
        if (chain)
            hand.selection = Picking.selectionOf(hand.cards, chain);
        selectedBefore = hand.selection.length;
    }

    onViewChanged: sentAt = 0
    onRanksChanged: Qt.callLater(trimDrag)
}
