import QtQuick
import Cavoke
import "picking.mjs" as Picking
import "wording.mjs" as Wording

// Turns each event into flights and sounds. The position itself never depends on it.
TableEvents {
    id: director

    required property var view
    required property Board board
    // The last play is left in sight for a moment before the score covers it.
    readonly property bool scoreIsDue: view.turn === null && settledAsScored && !lingering.running
    property bool settledAsScored: false

    readonly property Timer lingering: Timer {
        interval: Theme.reducedMotion ? 600 : 1600
        onTriggered: director.sound(Wording.winnersIn(director.view, cavoke.result).includes(director.seat) || director.seat < 0 ? "win" : "lose")
    }
    readonly property Timer reminder: Timer {
        interval: 450
        onTriggered: director.sound("turn")
    }

    function sound(name: string): void {
        cavoke.playSound(`sounds/${name}.wav`);
    }
    function stop(): void {
        board.flights.clear();
        board.fanfare.stop();
        lingering.stop();
        reminder.stop();
    }
    function deal(again: bool): void {
        stop();
        sound("deal");
        board.hand.selection = [];
        if (again)
            board.fanfare.show(qsTr("Nobody bid: dealing again"), false);
        for (let index = 0; index < view.players[0].count; index++) {
            for (let to = 0; to < 3; to++) {
                if (to === seat || index % 3 === 0)
                    board.flights.fly({from: board.kitty, to: to === seat ? board.hand.itemAt(index) : board.playerAt(to), delay: 45 * index});
            }
        }
    }
    function crown(landlord: int): void {
        sound("bid");
        board.fanfare.show(landlord === seat ? qsTr("You are the landlord") : qsTr("%1 is the landlord").arg(Wording.personAt(cavoke.players, landlord).name), false);
        Picking.shown(view.kitty).forEach((card, index) => {
            const to = landlord === seat ? board.hand.itemAt(board.hand.cards.indexOf(card)) : board.playerAt(landlord);
            board.flights.fly({card, from: board.kitty, to, delay: 200 + 120 * index});
        });
    }
    function play(by: int): void {
        const last = view.players[by].last;
        const explodes = last.kind === "bomb" || last.kind === "rocket";
        sound(explodes ? "bomb" : "play");
        Picking.shown(last.cards).forEach((card, index) => {
            const from = by === seat ? board.hand.originOf(card) : board.playerAt(by);
            board.flights.fly({card, from, to: board.lastPlayAt(by).laid.itemAt(index), delay: by === seat ? 0 : 14 * index});
        });
        if (view.spring || explodes)
            board.fanfare.show(view.spring ? qsTr("Spring! × 2") : last.kind === "bomb" ? qsTr("Bomb! × 2") : qsTr("Rocket! × 2"), true);
        if (view.turn === null)
            lingering.restart();
    }

    events: [view.event]
    seat: cavoke.seat
    tellsOpening: true
    onJumped: {
        stop();
        settledAsScored = view.turn === null;
    }
    onHappened: event => {
        reminder.stop();
        if (event.type === "deal" || event.type === "redeal")
            deal(event.type === "redeal");
        else if (event.type === "landlord")
            crown(event.seat);
        else if (event.type === "play")
            play(event.seat);
        else if (event.type !== "ready")
            sound(event.type);
        if (cavoke.myTurn && view.turn !== null)
            reminder.start();
        settledAsScored = view.turn === null;
    }
}
