import QtQuick
import Cavoke

// Gives each event its flights and sound, and clears a finished trick once it has been seen.
TableFlights {
    id: director

    required property Game game
    required property var playerAt
    required property TableHand hand
    required property Trick trick
    // The finished trick that is on show, which the view may already have replaced.
    property var finished: null

    function sound(name: string): void {
        cavoke.playSound(`sounds/${name}.wav`);
    }
    function lay(play: var): void {
        const from = play.seat === cavoke.seat ? hand.originOf(play.card) : playerAt(play.seat);
        const spades = game.view.plays.filter(each => each.card[1] === "S");
        fly({card: play.card, from, to: trick.cardOf(play.seat)});
        sound(spades[0]?.card === play.card ? "trump" : "play");
    }
    function linger(): void {
        finished = {name: game.lastTrick, plays: game.view.last_trick, winner: game.view.last_winner};
        pause.restart();
    }
    function sweep(): void {
        if (!game.lingering)
            return;
        pause.stop();
        clear();
        game.clearedTrick = game.lastTrick;
        finished?.plays.forEach(play => fly({card: play.card, from: trick.cardOf(play.seat), to: playerAt(finished.winner).pile}));
        game.view.trick.forEach(lay);
        if (cavoke.result)
            sound(cavoke.result.winners.includes(cavoke.seat) || game.watching ? "win" : "lose");
        else
            sound(game.scored ? "score" : game.myTurn ? "turn" : "trick");
    }
    function show(event: var): void {
        const view = game.view;
        if (event.kind === "deal") {
            view.hand.forEach((card, place) => fly({from: playerAt(view.dealer), to: hand.itemAt(place), delay: 45 * place}));
            sound("deal");
        } else if (event.kind === "bid") {
            if (view.bids[event.seat] === 0)
                playerAt(event.seat).say(qsTr("Nil!"));
            sound(view.bids[event.seat] === 0 ? "nil" : "bid");
        } else if (event.kind === "trick") {
            lay(view.last_trick[3]);
            linger();
        } else if (event.kind === "play" && !game.lingering) {
            lay(view.trick[view.trick.length - 1]);
        } else if (event.kind === "play" && (event.seat === cavoke.seat || view.trick.length === 3)) {
            sweep();
        }
        if (game.myTurn && !game.lingering && event.seat !== cavoke.seat)
            sound("turn");
    }

    TableEvents {
        events: [director.game.view.event]
        seat: cavoke.seat
        tellsOpening: true
        onHappened: event => director.show(event)
        onJumped: {
            // Steps that come close together may arrive as one.
            if (pause.running && director.finished.name === director.game.lastTrick)
                return;
            const isNews = director.game.view.event.kind === "trick";
            director.clear();
            director.game.clearedTrick = isNews ? "" : director.game.lastTrick;
            if (isNews)
                director.linger();
        }
    }
    Timer {
        id: pause
        interval: 1750
        onTriggered: director.sweep()
    }
}
