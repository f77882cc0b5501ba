// What the chart of combinations shows.

// Cards of these ranks, in varied suits.
function example(ranks) {
    return ranks.split("").map((rank, index) => rank + ("BR".includes(rank) ? "J" : "SHCD"[index % 4]));
}

export function chart() {
    return [
        {title: qsTr("Solo"), cards: example("7")},
        {title: qsTr("Pair"), cards: example("77")},
        {title: qsTr("Trio"), cards: example("777")},
        {title: qsTr("Trio with a solo"), note: qsTr("The trio decides"), cards: example("7774")},
        {title: qsTr("Trio with a pair"), note: qsTr("The trio decides"), cards: example("77744")},
        {title: qsTr("Chain"), note: qsTr("5 or more, up to A"), cards: example("56789")},
        {title: qsTr("Chain of pairs"), note: qsTr("3 or more, up to A"), cards: example("556677")},
        {title: qsTr("Chain of trios"), note: qsTr("2 or more, up to A"), cards: example("555666")},
        {title: qsTr("Chain of trios with solos"), cards: example("5556669K")},
        {title: qsTr("Chain of trios with pairs"), cards: example("55566699KK")},
        {title: qsTr("Four with two solos"), note: qsTr("Not a bomb"), cards: example("88883J")},
        {title: qsTr("Four with two pairs"), note: qsTr("Not a bomb"), cards: example("888833JJ")},
        {title: qsTr("Bomb"), note: qsTr("Beats all the above"), cards: example("8888"), wins: true},
        {title: qsTr("Rocket"), note: qsTr("Beats everything"), cards: example("BR"), wins: true}
    ];
}
