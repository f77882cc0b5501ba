// Names a selection before it is sent. The rules decide; a test keeps this in step with them.

export const RANKS = "3456789TJQKA2BR";
const CHAIN_RANKS = "3456789TJQKA";
const NAMES = {T: "10", J: "jack", Q: "queen", K: "king", A: "ace", B: "black joker", R: "red joker"};

// Title; cards of each rank in the body; its fewest and most ranks; groups attached for each, and their size.
const KINDS = [
    ["Solo", 1, 1, 1, 0, 0],
    ["Pair", 2, 1, 1, 0, 0],
    ["Trio", 3, 1, 1, 0, 0],
    ["Trio with a solo", 3, 1, 1, 1, 1],
    ["Trio with a pair", 3, 1, 1, 1, 2],
    ["Chain", 1, 5, 12, 0, 0],
    ["Chain of pairs", 2, 3, 10, 0, 0],
    ["Chain of trios", 3, 2, 6, 0, 0],
    ["Chain of trios with solos", 3, 2, 5, 1, 1],
    ["Chain of trios with pairs", 3, 2, 4, 1, 2],
    ["Four with two solos", 4, 1, 1, 2, 1],
    ["Four with two pairs", 4, 1, 1, 2, 2],
    ["Bomb", 4, 1, 1, 0, 0]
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
        return size === 2 ? {title: "Rocket", name: "Rocket", size, height: RANKS.length} : null;
    const counts = RANKS.split("").map(rank => countOf(ranks, rank));
    for (const [title, width, fewest, most, attached, attachedWidth] of KINDS) {
        const length = size / (width + attached * attachedWidth);
        if (!Number.isInteger(length) || length < fewest || length > most)
            continue;
        const top = (length === 1 ? RANKS : CHAIN_RANKS).length;
        for (let low = 0; low + length <= top; low++) {
            if (counts[low] === width && fits(counts, low, low + length - 1, width, attachedWidth))
                return {title, name: nameOf(title, RANKS[low], RANKS[low + length - 1]), size, height: low};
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

function nameOf(title, low, high) {
    if (title === "Solo")
        return `Solo ${rankName(low)}`;
    if (low !== high)
        return `${title}, ${rankName(low)} to ${rankName(high)}`;
    return title.replace(/^\w+/, first => `${first}${first === "Four" ? "" : " of"} ${rankName(low)}s`);
}
