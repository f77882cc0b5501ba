// Names a selection before it is sent. The rules decide; a test keeps this in step with them.

export const RANKS = "3456789TJQKA2BR";
const CHAIN_RANKS = "3456789TJQKA";
const NAMES = {T: "10", J: qsTr("jack"), Q: qsTr("queen"), K: qsTr("king"), A: qsTr("ace"), B: qsTr("black joker"), R: qsTr("red joker")};

// Title; a play's name; cards of each rank in the body; its fewest and most ranks; groups attached for each, and their size.
const KINDS = [
    ["Solo", qsTr("Solo %1"), 1, 1, 1, 0, 0],
    ["Pair", qsTr("Pair of %1s"), 2, 1, 1, 0, 0],
    ["Trio", qsTr("Trio of %1s"), 3, 1, 1, 0, 0],
    ["Trio with a solo", qsTr("Trio of %1s with a solo"), 3, 1, 1, 1, 1],
    ["Trio with a pair", qsTr("Trio of %1s with a pair"), 3, 1, 1, 1, 2],
    ["Chain", qsTr("Chain, %1 to %2"), 1, 5, 12, 0, 0],
    ["Chain of pairs", qsTr("Chain of pairs, %1 to %2"), 2, 3, 10, 0, 0],
    ["Chain of trios", qsTr("Chain of trios, %1 to %2"), 3, 2, 6, 0, 0],
    ["Chain of trios with solos", qsTr("Chain of trios with solos, %1 to %2"), 3, 2, 5, 1, 1],
    ["Chain of trios with pairs", qsTr("Chain of trios with pairs, %1 to %2"), 3, 2, 4, 1, 2],
    ["Four with two solos", qsTr("Four %1s with two solos"), 4, 1, 1, 2, 1],
    ["Four with two pairs", qsTr("Four %1s with two pairs"), 4, 1, 1, 2, 2],
    ["Bomb", qsTr("Bomb of %1s"), 4, 1, 1, 0, 0]
];

export function rankName(rank) {
    return NAMES[rank] ?? rank;
}

export function countOf(ranks, rank) {
    return ranks.split(rank).length - 1;
}

// {title, name, size, height}, or null for ranks that make no play.
export function classify(ranks) {
    const size = ranks.length;
    if (ranks.includes("B") && ranks.includes("R"))
        return size === 2 ? {title: "Rocket", name: qsTr("Rocket"), size, height: RANKS.length} : null;
    const counts = RANKS.split("").map(rank => countOf(ranks, rank));
    for (const [title, name, width, fewest, most, attached, attachedWidth] of KINDS) {
        const length = size / (width + attached * attachedWidth);
        if (!Number.isInteger(length) || length < fewest || length > most)
            continue;
        const top = (length === 1 ? RANKS : CHAIN_RANKS).length;
        for (let low = 0; low + length <= top; low++) {
            if (counts[low] === width && fits(counts, low, low + length - 1, width, attachedWidth))
                return {title, name: nameOf(name, RANKS[low], RANKS[low + length - 1]), size, height: low};
        }
    }
    return null;
}

export function beats(play, table) {
    if (play.title === table.title)
        return play.size === table.size && play.height > table.height;
    return play.title === "Rocket" || (play.title === "Bomb" && table.title !== "Rocket");
}

function fits(counts, low, high, width, attachedWidth) {
    return counts.every((count, height) => {
        if (height >= low && height <= high)
            return count === width;
        if (attachedWidth === 2)
            return count === 0 || count === 2;
        const adjoins = height === low - 1 || (height === high + 1 && height < CHAIN_RANKS.length);
        return count <= (adjoins ? 2 : 3);
    });
}

function nameOf(name, low, high) {
    return low === high ? name.arg(rankName(low)) : name.arg(rankName(low)).arg(rankName(high));
}
