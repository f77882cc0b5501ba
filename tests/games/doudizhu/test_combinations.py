from collections import Counter
from itertools import combinations
from random import Random

import pytest

from launcher.rules import IllegalMove

COUNTS = {
    "solo": {1: 15},
    "pair": {1: 13},
    "trio": {1: 13},
    "trio_solo": {1: 182},
    "trio_pair": {1: 156},
    "solo_chain": {length: 13 - length for length in range(5, 13)},
    "pair_chain": {length: 13 - length for length in range(3, 11)},
    "trio_chain": {length: 13 - length for length in range(2, 7)},
    "trio_chain_solos": {2: 968, 3: 3282, 4: 7184, 5: 10388},
    "trio_chain_pairs": {2: 605, 3: 1200, 4: 1134},
    "four_solos": {1: 1326},
    "four_pairs": {1: 858},
    "bomb": {1: 13},
    "rocket": {2: 1},
}


def test_there_are_exactly_the_known_plays(game):
    counted = Counter((play.kind.id, len(play.body)) for play in game.every_play)
    assert counted == {(kind, n): count for kind, by in COUNTS.items() for n, count in by.items()}
    assert len({game.cards.ranks_of(play.ranks) for play in game.every_play}) == 27_471


def test_every_play_is_recognised_as_itself(game):
    assert [play for play in game.every_play if game.classify(play.ranks) != play] == []


@pytest.mark.parametrize("hand", ["33334444555566", "QQQKKKAAA222BR", "3445566789TTJA2"])
def test_a_hand_lists_just_the_subsets_that_are_plays(game, hand):
    subsets = {"".join(cards) for size in range(16) for cards in combinations(hand, size)}
    assert set(game.combinations.plays_in(hand)) == set(map(game.classify, subsets)) - {None}


def test_replies_are_the_plays_that_beat_the_table(game):
    dice = Random(0)
    for _ in range(60):
        hand = game.cards.ranks_of(dice.sample(game.cards.DECK, 20))
        plays = list(game.combinations.plays_in(hand))
        table = dice.choice(plays)
        assert set(game.combinations.plays_in(hand, table)) == {p for p in plays if p.beats(table)}


@pytest.mark.parametrize(
    ("ranks", "name"),
    [
        ("R", "Solo red joker"),
        ("TT", "Pair of 10s"),
        ("222B", "Trio of 2s with a solo"),
        ("3456789TJQKA", "Chain, 3 to ace"),
        ("33344455", "Chain of trios with solos, 3 to 4"),
        ("333344", "Four 3s with two solos"),
        ("33334455", "Four 3s with two pairs"),
        ("333444555777", "Chain of trios with solos, 3 to 5"),
        ("333444555666", "Chain of trios, 3 to 6"),
        ("QQQKKKAAA222", "Chain of trios with solos, queen to ace"),
        ("3334445566", "Chain of trios with pairs, 3 to 4"),
        ("JJJJ", "Bomb of jacks"),
        ("BR", "Rocket"),
    ],
)
def test_names(game, ranks, name):
    assert game.classify(ranks).name == name


@pytest.mark.parametrize(
    ("ranks", "reason"),
    [
        ("34", "A pair is two cards of the same rank"),
        ("3456", "at least five"),
        ("3344", "at least three pairs"),
        ("34568", "has no 7"),
        ("333555", "has no 4"),
        ("33355578", "has no 4"),
        ("JQKA2", "2s and jokers"),
        ("KKAA22", "2s and jokers"),
        ("AAA222", "2s and jokers"),
        ("334567", "cannot be mixed"),
        ("33345", "one solo or one pair"),
        ("333BR", "two jokers"),
        ("3333BR", "two jokers"),
        ("333444BR", "two jokers"),
        ("33334", "two solos or two different pairs"),
        ("33334444", "two different pairs"),
        ("33335555", "two different pairs"),
        ("33334445", "same rank as one of the trios"),
        ("3334447777", "cannot be attached"),
        ("3334445556668888", "cannot be attached"),
        ("3334445", "2 solos, 2 pairs or nothing"),
        ("3334445556667779", "5 trios in a row"),
    ],
)
def test_what_is_no_play_is_told_why(game, ranks, reason):
    with pytest.raises(IllegalMove, match=reason):
        game.after(game.holding(ranks, "T", "T"), ranks)


@pytest.mark.parametrize(
    ("table", "reply", "reason"),
    [
        ("A", "2", None),
        ("B", "R", None),
        ("333A", "4445", None),
        ("3456789", "TTTT", None),
        ("AAAA45", "3333", None),
        ("3333", "4444", None),
        ("2222", "BR", None),
        ("77", "77", "Too low"),
        ("4445", "333A", "Attached cards do not count"),
        ("4444", "3333", "Too low"),
        ("3", "44", "higher solo, or play a bomb"),
        ("3334", "55566", "higher trio with a solo"),
        ("34567", "456789", "as long as the one on the table: 5 cards"),
        ("333444555777", "888999TTTJJJ", "higher chain of trios with solos"),
        ("3", "444456", "bomb with nothing attached"),
        ("3333", "444456", "is not a bomb"),
        ("3333", "R", "Only a higher bomb"),
        ("BR", "2222", "Nothing beats the rocket"),
    ],
)
def test_what_beats_what(game, table, reply, reason):
    match = game.after(game.holding(table + "K", reply + "K", "K"), table)
    if reason:
        with pytest.raises(IllegalMove, match=reason):
            game.after(match, reply)
    else:
        assert game.module.view(game.after(match, reply), 2)["to_beat"] == reply
