import QtQuick
import Cavoke
import "cards.js" as Cards
import "words.js" as Words

// Gives each event its flights, speech and sound.
TableFlights {
    id: director

    required property Game game
    required property TableSeats seats
    required property TableHand hand
    required property TablePile stock
    required property TablePile discards
    readonly property int latest: game.view.events[game.view.events.length - 1]?.number ?? 0
    // The last card of a round is still being shown off.
    readonly property bool lingering: linger.running

    function sound(name: string): void {
        cavoke.playSound(`sounds/${name}.wav`);
    }
    // The newest cards of a hand are the last in the view.
    function give(seat: int, count: int, delay: int): void {
        const own = seat === game.view.seat;
        const places = Array.from(game.hand);
        for (let nth = 0; nth < count; nth++) {
            const card = own ? game.view.hand[game.view.hand.length - count + nth] : "";
            const place = places.lastIndexOf(card);
            places[place] = null;
            fly({card, from: stock, to: own ? hand.itemAt(place) : seats.itemOf(seat), delay: delay + 90 * nth});
        }
    }
    function deal(event: var): void {
        sound("shuffle");
        cavoke.players.forEach((player, place) => give(player.seat, player.seat === game.view.seat ? game.hand.length : 3, 200 + 45 * place));
        fly({card: event.card, from: stock, to: discards.topCard, delay: 900});
    }
    function lay(event: var): void {
        const from = event.seat === game.view.seat ? hand.originOf(event.card) : seats.itemOf(event.seat);
        fly({card: Cards.asLaid(event.card, event.color), from, to: discards.topCard});
        sound(/\d/.test(event.card) ? "play" : "special");
    }
    function show(event: var): void {
        const events = game.view.events;
        const cry = Words.cry(event);
        if (cry)
            seats.itemOf(event.seat)?.say(cry);
        if (event.kind === "deal") {
            deal(event);
        } else if (event.kind === "play") {
            lay(event);
        } else if (event.kind === "draw" || event.kind === "penalty") {
            give(event.seat, event.count, event.number === events[0].number ? 0 : duration);
            sound("draw");
        } else if (event.kind === "out") {
            sound(event.seat === game.view.seat || game.view.seat < 0 ? "win" : "lose");
            linger.running = !Theme.reducedMotion;
        } else {
            const name = {"call": "last-card", "shuffle": "shuffle", "catch": "special", "bluff": "special", "honest": "special"}[event.kind];
            if (name)
                sound(name);
        }
        if (event.number === latest && game.myTurn && event.seat !== game.view.seat && events[0].seat !== game.view.seat)
            sound("turn");
    }

    TableEvents {
        events: director.game.dealt ? director.game.view.events : undefined
        seat: director.game.view.seat
        tellsOpening: true
        onHappened: event => director.show(event)
        onJumped: {
            director.clear();
            linger.stop();
            cavoke.players.forEach(player => director.seats.itemOf(player.seat)?.say(""));
        }
    }
    Timer {
        id: linger
        interval: 1200
    }
}
