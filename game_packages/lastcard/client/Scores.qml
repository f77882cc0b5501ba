import QtQuick
import Cavoke
import "cards.js" as Cards
import "words.js" as Words

// The end of a round or of the game, with the cards that made the score.
TableResult {
    id: scores

    required property Game game

    readonly property var view: game.view
    // A game can also end early, when somebody resigns.
    readonly property var winners: cavoke.result?.winners ?? (game.scored ? [view.current] : [])
    readonly property bool goesOn: game.scored && !view.over && !cavoke.result
    readonly property bool cutShort: !goesOn && !view.over
    readonly property int won: Object.values(view.points).reduce((sum, points) => sum + points, 0)

    function heading(): string {
        if (winners.length === 0)
            return qsTr("Game over");
        if (celebrates)
            return goesOn ? qsTr("You win round %1").arg(view.round) : qsTr("You win!");
        return Words.fill(goesOn ? qsTr("%1 wins round %2") : qsTr("%1 wins"), game.nameOf(winners[0]), view.round);
    }
    function detailOf(seat: int): string {
        if (!game.scored)
            return qsTr("Cards left: %1").arg(view.counts[seat] ?? 0);
        const text = seat === view.current ? qsTr("Went out: +%1").arg(won) : qsTr("Cards worth %1").arg(view.points[seat]);
        return goesOn && view.ready.includes(seat) ? qsTr("%1 · ready").arg(text) : text;
    }
    function rowOf(player: var): var {
        const seat = player.seat;
        const showsScore = view.options.match || (game.scored && seat === view.current);
        return {
            name: player.name,
            bot: player.bot,
            detail: detailOf(seat),
            cards: Cards.sorted(view.hands[seat] ?? []),
            score: showsScore ? view.scores[seat] : "",
            winner: winners.includes(seat),
            rank: (view.scores[seat] ?? 0) * 10000 + (winners.includes(seat) ? 5000 : 0) - (view.points[seat] ?? 0)
        };
    }

    celebrates: winners.includes(view.seat)
    title: heading()
    subtitle: cutShort ? cavoke.result?.note ?? "" : goesOn ? qsTr("The first to 500 points wins the match.") : qsTr("The winner scores the cards that the others hold.")
    rows: cavoke.players.map(rowOf).sort((a, b) => b.rank - a.rank)
    actionText: goesOn && cavoke.myTurn ? qsTr("Next round") : ""
    onAccepted: cavoke.sendMove("next")

    PlainLabel {
        visible: scores.game.scored
        width: parent.width
        topPadding: Theme.spaceSmall
        text: qsTr("Numbers count their face value, actions 20 and wilds 50.")
        color: Theme.mutedText
        font.pixelSize: Theme.fontSmall
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
}
