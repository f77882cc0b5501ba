// Cards as the kit spells them, and ways to select them. A selection is a list of indexes.
import {classify, rankName} from "plays.mjs";

const SUITS = {S: qsTr("%1 of spades"), H: qsTr("%1 of hearts"), D: qsTr("%1 of diamonds"), C: qsTr("%1 of clubs")};

export function shown(cards) {
    return Array.from(cards, card => card.length === 1 ? card + "J" : card);
}

export function describe(card) {
    return (SUITS[card[1]] ?? "%1").arg(rankName(card[0]));
}

export function ranksOf(cards) {
    return Array.from(cards, card => card[0]).join("");
}

// With the suits, so that the very cards that were picked leave the hand.
export function moveFor(cards) {
    return "play " + Array.from(cards, card => SUITS[card[1]] ? card : card[0]).join("");
}

export function selectionOf(cards, ranks) {
    const held = ranksOf(cards).split("");
    return ranks.split("").map(rank => {
        const index = held.lastIndexOf(rank);
        held[index] = "";
        return index;
    }).sort((a, b) => a - b);
}

// One more card of the rank, or none of them once all are selected.
export function withAnother(cards, selection, rank) {
    const chosen = Array.from(selection);
    const spare = Array.from(cards).findIndex((card, index) => card[0] === rank && !chosen.includes(index));
    return spare < 0 ? chosen.filter(index => cards[index][0] !== rank) : chosen.concat(spare);
}

// The chain within a run of cards that is no play as it stands, or null.
export function chainWithin(selected) {
    const ranks = ranksOf(selected);
    const distinct = Array.from(new Set(ranks.split(""))).join("");
    return !classify(ranks) && distinct.length >= 5 && classify(distinct) ? distinct : null;
}
