import QtQuick
import Cavoke

// Gives each event its sound, and keeps a challenge on show where the game does not wait.
Item {
    id: director

    required property Game game

    signal rolled

    function sound(name: string): void {
        cavoke.playSound(`sounds/${name}.wav`);
    }
    function show(event: var): void {
        const view = game.live;
        if (event.kind === "challenge") {
            const waitsForUs = view.phase === "shown" && view.players.some(player => player.seat === cavoke.seat && player.count > 0);
            game.held = waitsForUs ? null : view;
            pause.restart();
            sound(view.challenge.loser === cavoke.seat ? "caught" : "challenge");
        } else if (game.held) {
            return;
        } else if (event.kind === "roll") {
            rolled();
            sound("roll");
        } else if (event.kind === "bid") {
            sound(game.myTurn ? "turn" : "bid");
        }
    }

    TableEvents {
        events: [director.game.live.event]
        seat: cavoke.seat
        tellsOpening: true
        onHappened: event => director.show(event)
        onJumped: {
            // Steps that come close together may arrive as one.
            const ahead = director.game.live.event.number - (director.game.held?.event.number ?? Infinity);
            if (ahead < 0 || ahead > 10)
                director.game.held = null;
        }
    }
    Timer {
        id: pause
        interval: 4000
        onTriggered: {
            if (director.game.held?.phase === "over")
                director.sound(cavoke.seat < 0 || director.game.isIn ? "win" : "lose");
            director.game.held = null;
        }
    }
}
