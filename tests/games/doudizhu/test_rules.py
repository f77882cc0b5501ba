import contextlib
import re
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from launcher.rules import IllegalMove, InvalidSettings
from tests.games.doudizhu.positions import FOLDER, SEATS
from tests.games.endings import play_out


def test_the_deal(game):
    view = game.module.view(game.dealt(), 1)
    assert [player["count"] for player in view["players"]] == [17, 17, 17]
    assert (len(view["hand"]), len(view["unseen"]), view["kitty"]) == (17, 37, [])


@pytest.mark.parametrize(
    ("bids", "landlord", "stake"),
    [
        ("bid 3", 0, 3),
        ("bid 1,pass,pass", 0, 1),
        ("bid 1,bid 2,bid 3", 2, 3),
        ("pass,pass,bid 1,pass,pass", 2, 1),
        ("pass,bid 1,pass,bid 2,pass,pass", 0, 2),
    ],
)
def test_bidding(game, bids, landlord, stake):
    *earlier, last = bids.split(",")
    match = game.after(game.dealt(), *earlier)
    assert match.phase == "bidding"
    view = game.module.public_view(game.after(match, last))
    assert (view["landlord"], view["turn"], view["stake"]) == (landlord, landlord, stake)
    assert (view["to_beat"], view["players"][landlord]["count"]) == ("", 20)
    assert len(set(view["kitty"]) & set(match.deal.players[landlord].hand)) == 3


def test_three_passes_deal_again(game):
    match = game.after(game.dealt(), "pass", "pass", "pass")
    assert (match.phase, match.event.type, match.deal.turn) == ("bidding", "redeal", 1)
    assert match.deal.players[0].hand != game.dealt().deal.players[0].hand


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("bid 2,bid 2", "already 2"),
        ("bid 0", "1, 2 or 3"),
        ("bid 4", "1, 2 or 3"),
        ("play 3", "still open"),
        ("bid 3,bid 3", "bidding is over"),
        ("bid 3,pass", "cannot pass"),
        ("bid 3,play", "Name the cards"),
        ("bid 3,play 3X", "Name the cards"),
        ("bid 3,play RS", "Name the cards"),
        ("bid 3,hello", "Play cards"),
    ],
)
def test_refusals(game, moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        game.after(game.dealt(), *moves.split(","))


@pytest.mark.parametrize(
    ("move", "reason"),
    [("K", "no king"), ("333", "only 2 3s"), ("play 3S", "that 3"), ("play 3D3D", "that 3")],
)
def test_only_held_cards_can_be_played(game, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        game.after(game.holding("334", "5", "6"), move)


@pytest.mark.parametrize("move", ["play T3TT", " PLAY 10, 10 10 3\n", "playttt3"])
def test_ranks_may_be_written_freely(game, move):
    assert game.after(game.holding("34TTT", "5", "6"), move).deal.players[0].hand == ["4D"]


@pytest.mark.parametrize(("move", "kept"), [("play 3D3H", "3C"), ("play 33D", "3H")])
def test_a_suit_says_which_card_leaves(game, move, kept):
    assert game.after(game.holding("333", "5", "6"), move).deal.players[0].hand == [kept]


def test_after_two_passes_the_last_to_play_leads(game):
    match = game.after(game.holding("39", "45", "67"), "3", "pass", "6", "pass", "pass")
    assert game.module.view(match, 2)["to_beat"] == ""
    assert game.module.legal_moves(match, 2) == ["play 7"]


@pytest.mark.parametrize(
    ("hands", "moves", "points"),
    [
        ("3A 45 67", "3,4,pass,A", [4, -2, -2]),
        ("34 56 78", "3,pass,pass,4", [8, -4, -4]),
        ("33 56 78", "33", [8, -4, -4]),
        ("34 56 78", "3,5,pass,pass,6", [-8, 4, 4]),
        ("349 56 7A", "3,5,7,9,pass,A", [-4, 2, 2]),
        ("3BR 44445 67", "3,4444,pass,BR", [16, -8, -8]),
        ("3333 5 6", "3333", [16, -8, -8]),
        ("3A444456 78 9", "3,7,pass,A,pass,pass,444456", [4, -2, -2]),
    ],
)
def test_scoring_a_bid_of_two(game, hands, moves, points):
    *earlier, last = moves.split(",")
    match = game.after(game.holding(*hands.split(), bid=2), *earlier)
    ending = game.module.apply_move(match, match.deal.turn, f"play {last}", Random(0))
    assert [player["points"] for player in game.module.public_view(match)["players"]] == points
    assert (ending.scores, ending.teams) == (points, [[0], [1, 2]])


def test_a_match_has_running_scores_and_no_teams(game):
    assert game.module.scores(game.dealt()) is None
    match = game.holding("3", "4", "5", deals=2)
    match.deal_number, match.totals = 2, [-8, 10, -2]
    assert game.module.scores(match) == [-8, 10, -2]
    ending = game.module.apply_move(match, 0, "3", Random(0))
    assert (ending.scores, ending.teams) == ([-4, 8, -4], None)


def test_the_log(game):
    def lines(match, *moves):
        state, _ = game.rules.states.store(match)
        for move in moves:
            seat = game.module.turn(game.rules.load(state))[0]
            step = game.rules.move(state, SEATS, seat, move, 0, ["describe_move"])
            state = step.state
            yield step.said

    match = game.dealt()
    match.deal.kitty = ["3S", "TH", "R"]
    assert list(lines(match, "p", "bid 1", "p", "p")) == [
        *("passed", "bid 1", "passed"),
        "passed. Player 2 is the landlord, and takes 3 10 red joker",
    ]
    assert "dealt again" in list(lines(match, "p", "p", "p"))[-1]
    match = game.holding("34TTT", "5BR", "6", deals=2)
    assert list(lines(match, "3ttt", "rb", "p", "p", "5", "next", "next", "next")) == [
        *("played 10 10 10 3", "played the rocket", "passed", "passed"),
        "played 5 and went out. The peasants win 4 each",
        *("is ready", "is ready", "is ready. Deal 2 begins"),
    ]


def test_no_line_of_the_log_changes_with_a_hidden_card(game):
    rules, rng = game.module, Random(0)
    match = game.dealt()
    while match.phase != "over":
        seat = match.deal.turn
        move = rng.choice(rules.legal_moves(match, seat))
        _, before = game.rules.states.store(match)
        line = rules.describe_move(before, seat, move, game.after(match, move))
        for reader in SEATS:
            other = [rules.redeal(deepcopy(each), reader, rng) for each in (before, match)]
            assert rules.describe_move(other[0], seat, move, other[1]) == line


def test_a_match_waits_for_everyone_and_keeps_the_totals(game):
    match = game.after(game.holding("3", "4", "5", deals=2), "3", "next")
    assert (match.phase, game.module.turn(match)) == ("scored", [1, 2])
    game.after(match, "next", "next")
    assert (match.phase, match.deal_number, match.totals) == ("bidding", 2, [4, -2, -2])


def test_hints_start_with_what_splits_nothing_and_end_with_bombs(game):
    match = game.after(game.holding("34", "5579999K", "6"), "3")
    assert game.module.view(match, 1)["hints"] == ["7", "K", "5", "9", "9999"]
    assert game.module.view(match, 2)["hints"] == []
    match = game.after(game.holding("33345", "4477789", "6"), "3334")
    assert game.module.view(match, 1)["hints"] == ["7778"]


def test_the_text_view(game):
    match = game.after(game.holding("334", "559", "67", bid=2), "33")
    text = game.module.view_text(game.module.view(match, 1))
    for part in ("Stake 2", "landlord", "33  (Pair of 3s)", "Your hand: 55 9", "or: 55"):
        assert part in text
    assert "Not seen   3 4 5 6 7 8 9 T J Q K A 2 B R\n           . 1 . 1 1 ." in text
    from_memory = game.after(game.dealt(card_counter=False), "bid 3")
    assert "Not seen" not in game.module.view_text(game.module.view(from_memory, 1))


def test_bid_and_play_may_be_left_out(game):
    def typed(match, *lines):
        for line in lines:
            match = game.module.apply_move(match, match.deal.turn, line, None)
        return match.deal

    assert typed(game.dealt(), "P", "2").bid == 2
    assert typed(game.holding("TT4", "559", "67"), "10, t", "p").to_beat.ranks == "TT"


@pytest.mark.parametrize(
    ("settings", "seats"),
    [
        *(({"deals": value}, SEATS) for value in (0, 13, 1.5, "3", True, None, [1])),
        ({"card_counter": "yes"}, SEATS),
        ({}, [0, 2]),
    ],
)
def test_bad_settings(game, settings, seats):
    with pytest.raises(InvalidSettings):
        game.rules.validate(settings, seats)


@given(
    st.text() | st.from_regex(r"(play|bid|pass|next)? ?[0-9TJQKABRSHDC ²]{0,24}", fullmatch=True)
)
def test_any_text_is_refused_or_applied(game, move):
    scored = game.after(game.holding("3", "4", "5", deals=2), "3")
    for match in (game.dealt(), game.after(game.dealt(), "bid 3"), scored):
        state, _ = game.rules.states.store(match)
        with contextlib.suppress(IllegalMove):
            assert game.rules.move(state, SEATS, 0, move, 0).state != state


def test_any_handful_is_played_or_refused_with_a_reason(game):
    dice = Random(0)
    for _ in range(1500):
        low = dice.randrange(40)
        ranks = game.cards.ranks_of(
            dice.sample(game.cards.DECK[low : low + 20], dice.randint(2, 14))
        )
        if not game.classify(ranks):
            assert game.module.why_no_play(ranks).endswith(".")


@pytest.mark.parametrize("seed", range(4))
def test_random_play_conserves_the_cards_and_keeps_secrets(game, seed):
    numbers = []

    def check(step):
        deal = step.state.deal
        numbers.append(step.state.event.number)
        spare = deal.kitty if deal.landlord is None else []
        played = [card for player in deal.players for card in player.played]
        held = [card for player in deal.players for card in player.hand]
        assert sorted(held + played + spare) == sorted(game.cards.DECK)
        assert sum(step.state.totals) == 0
        if not deal.is_done:
            known = set(played + deal.kitty) - set(spare)
            hands = [*(player.hand for player in deal.players), []]
            for view, hand in zip([*step.views, step.public_view], hands, strict=True):
                assert set(re.findall(r'"(\w[SHDC])"', view)) <= known | set(hand)

    bots = {0: "normal", 1: "easy"} if seed == 0 else {}
    assert play_out(FOLDER, check, seed=seed, settings={"deals": 1 + seed % 2}, bots=bots).winners
    assert numbers == list(range(1, len(numbers) + 1))


def test_a_redeal_moves_hidden_cards_but_not_those_the_landlord_showed(game):
    before = game.after(game.dealt(), "bid 3").deal
    after = game.module.redeal(game.after(game.dealt(), "bid 3"), 1, Random(0)).deal
    assert after.players[2].hand != before.players[2].hand
    assert set(before.kitty) <= set(after.players[0].hand)
    assert sorted(card for player in after.players for card in player.hand) == sorted(
        game.cards.DECK
    )
