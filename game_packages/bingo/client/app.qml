import QtQuick
import Cavoke
import "round.js" as Round

// Sizes are those for a window of 540 by 560, and grow with it.
Rectangle {
    id: game

    property var view: Round.empty
    // Only the very next step is animated or heard. Any other view is simply shown.
    property bool follows: false
    readonly property bool animated: follows && !Theme.reducedMotion
    readonly property bool over: cavoke.result !== null || view.winners.length > 0
    readonly property bool wide: width >= Look.px(820)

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
        value: Math.min(game.width / 540, game.height / 560)
    }

    Item {
        id: hall
        anchors.centerIn: parent
        width: Math.min(game.width, game.wide ? Look.px(900) : Look.px(640)) - Look.px(24)
        height: Look.px(536)

        Stage {
            id: stage
            width: hall.width
            height: Look.px(124)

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
            id: hand
            x: game.wide ? Math.round((hall.width - width) / 2) : 0
            y: stage.height + Look.px(14)
            width: game.wide ? Look.px(290) : Look.px(282)
            height: hall.height - y
            focus: true
            view: game.view
            over: game.over
            animated: game.animated
            onRefused: reason => caller.tell(reason)
        }
        CalledBoard {
            id: board
            x: game.wide ? 0 : standings.x
            y: hand.y
            width: standings.width
            height: game.wide ? hand.height : standings.ranking.length > 12 ? Look.px(178) : Look.px(200)
            upright: game.wide
            called: game.view.called
        }
        Standings {
            id: standings
            x: hand.x + hand.width + Look.px(12)
            y: game.wide ? hand.y : board.y + board.height + Look.px(11)
            width: hall.width - x
            height: hall.height - y
            view: game.view
            players: cavoke.players
            animated: game.animated
        }
    }
    Confetti {
        id: confetti
        anchors.fill: parent
    }
}
