// The sentences on the table.
import {ranksOf} from "picking.mjs";
import {beats, classify} from "plays.mjs";

export function personAt(players, seat) {
    return Array.from(players).find(player => player.seat === seat) ?? {name: qsTr("Player %1").arg(seat + 1), bot: false};
}

export function signed(points) {
    return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0";
}

export function roleOf(view, seat) {
    if (view.landlord === null)
        return "";
    if (seat === view.landlord)
        return qsTr("Landlord");
    return [null, seat, view.landlord].includes(view.seat) ? qsTr("Peasant") : qsTr("Your partner");
}

// What a seat last did, from the view.
export function actionName(action) {
    if (action.cards.length > 0)
        return classify(ranksOf(action.cards)).name;
    return action.kind === "bid" ? qsTr("Bid %1").arg(action.name.slice(-1)) : qsTr("Pass");
}

// {text, playable} for the selected ranks.
export function verdictOn(ranks, toBeat) {
    const [play, table] = [classify(ranks), classify(toBeat)];
    if (!play)
        return {text: qsTr("Not a combination"), playable: false};
    if (!table || beats(play, table))
        return {text: play.name, playable: true};
    const tooLow = qsTr("%1: too low");
    const fault = table.title === "Rocket" || table.title === "Bomb" ? tooLow : play.title !== table.title ? qsTr("%1: wrong kind") : play.size !== table.size ? qsTr("%1: wrong length") : tooLow;
    return {text: fault.arg(play.name), playable: false};
}

export function prompt(view, players, myTurn) {
    if (view.turn === null)
        return view.phase === "scored" ? qsTr("Waiting for the next deal") : "";
    if (!myTurn)
        return (view.phase === "bidding" ? qsTr("%1 to bid") : view.to_beat ? qsTr("%1 to play") : qsTr("%1 to lead")).arg(personAt(players, view.turn).name);
    if (view.phase === "bidding")
        return qsTr("Bid to be the landlord?");
    if (!view.to_beat)
        return qsTr("Your lead: play any combination");
    const fromPartner = view.landlord !== view.seat && view.landlord !== view.holder;
    if (view.hints.length === 0)
        return fromPartner ? qsTr("Your partner's play is on top") : qsTr("You cannot beat that");
    return (fromPartner ? qsTr("Your partner's play: %1") : qsTr("To beat: %1")).arg(classify(view.to_beat).name);
}

// The seats that won the deal, or after the last one the match.
export function winnersIn(view, result) {
    return view.phase === "over" ? Array.from(result?.winners ?? []) : [0, 1, 2].filter(seat => view.players[seat].points > 0);
}

export function outcome(view, players, winners) {
    const won = winners.includes(view.seat);
    const landlordWon = view.players[view.landlord].points > 0;
    const side = landlordWon ? qsTr("The landlord wins") : qsTr("The peasants win");
    const finisher = view.players.findIndex(player => player.count === 0);
    const out = finisher === view.seat ? qsTr("You went out first.") : qsTr("%1 went out first.").arg(personAt(players, finisher).name);
    if (view.deals === 1)
        return {won, title: won ? qsTr("You win!") : side, subtitle: won ? `${side}. ${out}` : out};
    if (view.phase === "scored")
        return {won, title: side, subtitle: `${qsTr("Deal %1 of %2.").arg(view.deal).arg(view.deals)} ${out}`};
    const title = winners.length !== 1 ? (won ? qsTr("You share the match!") : qsTr("The match is shared")) : won ? qsTr("You win the match!") : qsTr("%1 wins the match").arg(personAt(players, winners[0]).name);
    const last = landlordWon ? qsTr("The landlord wins the last of %1 deals.") : qsTr("The peasants win the last of %1 deals.");
    return {won, title, subtitle: last.arg(view.deals)};
}

// [label, figure] for each step from the bid to the stake.
export function stakeLines(view) {
    const lines = [[qsTr("Winning bid"), `${view.bid}`]];
    if (view.bombs > 0)
        lines.push([view.bombs === 1 ? qsTr("A bomb or rocket doubles it") : qsTr("%1 bombs or rockets, each doubling it").arg(view.bombs), `× ${2 ** view.bombs}`]);
    if (view.spring)
        lines.push([view.players[view.landlord].points > 0 ? qsTr("Spring: the peasants never played") : qsTr("Spring: the landlord played only once"), "× 2"]);
    return lines.concat([[qsTr("Stake"), `${view.stake}`]]);
}
