// The sentences on the table.
import {beats, classify} from "plays.mjs";

export function personAt(players, seat) {
    return Array.from(players).find(player => player.seat === seat) ?? {name: `Player ${seat + 1}`, bot: false};
}

export function signed(points) {
    return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0";
}

export function roleOf(view, seat) {
    if (view.landlord === null)
        return "";
    if (seat === view.landlord)
        return "Landlord";
    return [null, seat, view.landlord].includes(view.seat) ? "Peasant" : "Your partner";
}

// {text, playable} for the selected ranks.
export function verdictOn(ranks, toBeat) {
    const [play, table] = [classify(ranks), classify(toBeat)];
    if (!play)
        return {text: "Not a combination", playable: false};
    if (!table || beats(play, table))
        return {text: play.name, playable: true};
    const fault = table.title === "Rocket" || table.title === "Bomb" ? "too low" : play.title !== table.title ? "wrong kind" : play.size !== table.size ? "wrong length" : "too low";
    return {text: `${play.name}: ${fault}`, playable: false};
}

export function prompt(view, players, myTurn) {
    if (view.turn === null)
        return view.phase === "scored" ? "Waiting for the next deal" : "";
    if (!myTurn)
        return `${personAt(players, view.turn).name} to ${view.phase === "bidding" ? "bid" : view.to_beat ? "play" : "lead"}`;
    if (view.phase === "bidding")
        return "Bid to be the landlord?";
    if (!view.to_beat)
        return "Your lead: play any combination";
    const fromPartner = view.landlord !== view.seat && view.landlord !== view.holder;
    if (view.hints.length === 0)
        return fromPartner ? "Your partner's play is on top" : "You cannot beat that";
    return `${fromPartner ? "Your partner's play" : "To beat"}: ${classify(view.to_beat).name}`;
}

// The seats that won the deal, or after the last one the match.
export function winnersIn(view) {
    const best = Math.max(...view.players.map(player => player.total));
    return [0, 1, 2].filter(seat => view.phase === "over" ? view.players[seat].total === best : view.players[seat].points > 0);
}

export function outcome(view, players) {
    const winners = winnersIn(view);
    const won = winners.includes(view.seat);
    const side = view.players[view.landlord].points > 0 ? "The landlord wins" : "The peasants win";
    const finisher = view.players.findIndex(player => player.count === 0);
    const out = `${finisher === view.seat ? "You" : personAt(players, finisher).name} went out first.`;
    if (view.deals === 1)
        return {won, title: won ? "You win!" : side, subtitle: won ? `${side}. ${out}` : out};
    if (view.phase === "scored")
        return {won, title: side, subtitle: `Deal ${view.deal} of ${view.deals}. ${out}`};
    const title = winners.length > 1 ? (won ? "You share the match!" : "The match is shared") : won ? "You win the match!" : `${personAt(players, winners[0]).name} wins the match`;
    return {won, title, subtitle: `${side} the last of ${view.deals} deals.`};
}

// [label, figure] for each step from the bid to the stake.
export function stakeLines(view) {
    const lines = [["Winning bid", `${view.bid}`]];
    if (view.bombs > 0)
        lines.push([view.bombs === 1 ? "A bomb or rocket doubles it" : `${view.bombs} bombs or rockets, each doubling it`, `× ${2 ** view.bombs}`]);
    if (view.spring)
        lines.push([view.players[view.landlord].points > 0 ? "Spring: the peasants never played" : "Spring: the landlord played only once", "× 2"]);
    return lines.concat([["Stake", `${view.stake}`]]);
}
