import QtQuick
import Cavoke
import "places.js" as Places
import "round.js" as Round

// Sizes are those for a window of 540 by 560, or for a phone, and grow with it.
Rectangle {
    id: game

    property var view: Round.empty
    // Only the very next step is animated or heard. Any other view is simply shown.
    property bool follows: false
    // A phone is sent each frame, and balls come all round long.
    readonly property bool animated: follows && !Theme.reducedMotion && !Theme.touch
    readonly property bool over: cavoke.result !== null || view.winners.length > 0
    readonly property bool upright: Theme.touch && height > width * 1.4
    readonly property bool sideways: Theme.touch && width > height * 1.7
    readonly property bool crowded: Round.ranking(view).length > 12
    readonly property var places: (upright ? Places.upright : sideways ? Places.sideways : Places.inWindow)(width, height, Look.px, crowded)

    function show(): void {
        const before = view, next = cavoke.view?.marks ? cavoke.view : Round.empty;
        follows = next.step === before.step + 1 && next.seat === before.seat;
        view = next;
        if (follows)
            react(before);
        else
            rest();
    }

    function rest(): void {
        caller.rest();
        confetti.stop();
    }

    function react(before: var): void {
        const sound = Round.soundOf(before, view), name = Round.nameOf(cavoke.players, view.event_seat);
        if (sound)
            cavoke.playSound(`sounds/${sound}.wav`);
        if (view.winners.length > 0 || view.event === "unclaimed")
            caller.rest();
        else if (view.event === "draw" && animated && !Round.isFast(view))
            caller.rollIn();
        if (animated && view.winners.includes(view.seat))
            confetti.burst();
        if (view.event === "false_claim")
            caller.tell(view.event_seat === view.seat ? qsTr("Too soon! Your card is not full") : qsTr("False call from %1").arg(name));
        else if (view.event === "leave")
            caller.tell(qsTr("%1 has left").arg(name));
    }

    gradient: Gradient {
        GradientStop {
            position: 0
            color: Look.backdropTop
        }
        GradientStop {
            position: 1
            color: Look.backdropFoot
        }
    }
    Component.onCompleted: show()

    Connections {
        target: cavoke

        function onViewChanged(): void {
            game.show();
        }
        function onMoveRefused(reason: string): void {
            caller.tell(reason);
        }
    }
    Binding {
        target: Look
        property: "zoom"
        value: game.upright ? Math.min(game.width / 390, game.height / 620) : game.sideways ? Math.min(game.width / 844, game.height / 270) : Math.min(game.width / 540, game.height / 560)
    }

    Stage {
        x: game.places.stage.x
        y: game.places.stage.y
        width: game.places.stage.width
        height: game.places.stage.height

        Caller {
            id: caller
            visible: !game.over
            anchors.fill: parent
            view: game.view
        }
        Verdict {
            visible: game.over
            anchors.fill: parent
            view: game.over ? game.view : Round.empty
            players: cavoke.players
            note: cavoke.result?.note ?? ""
        }
    }
    Hand {
        x: game.places.hand.x
        y: game.places.hand.y
        width: game.places.hand.width
        height: game.places.hand.height
        focus: true
        view: game.view
        over: game.over
        animated: game.animated
        onRefused: reason => caller.tell(reason)
    }
    CalledBoard {
        x: game.places.called.x
        y: game.places.called.y
        width: game.places.called.width
        height: game.places.called.height
        upright: game.places.tensUpright
        called: game.view.called
    }
    Standings {
        x: game.places.standings.x
        y: game.places.standings.y
        width: game.places.standings.width
        height: game.places.standings.height
        view: game.view
        players: cavoke.players
        animated: game.animated
    }
    Confetti {
        id: confetti
        anchors.fill: parent
    }
}
