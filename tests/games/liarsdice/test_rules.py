from copy import deepcopy
from random import Random

import pytest

from launcher.authoring import Match, simulate
from launcher.rules import IllegalMove
from tests.games.liarsdice.positions import FOLDER, logic, play, rolled


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("bid 2 4", "Bid more dice, or as many of a higher face."),
        ("bid 2 3", "Bid more dice"),
        ("bid 1 6", "Bid more dice"),
        ("bid 3 1", "Ones are wild"),
        ("bid 3 7", "from 1 to 6"),
        ("bid 5 2", "no more than there are"),
        ("bid 34", "a count and a face"),
        ("9" * 5000 + " 2", "a count and a face"),
        ("next", "a count and a face"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_bid_is_explained(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(rolled("12", "34"), "bid 2 4", move)


def test_a_bid_raises_the_count_or_the_face():
    state = rolled("12", "3")
    assert logic.legal_moves(state, 1) == []
    with pytest.raises(IllegalMove, match="no bid to challenge"):
        play(state, "challenge")
    play(state, "2x5")
    assert logic.legal_moves(state, 1) == [
        *("challenge", "bid 2 6"),
        *(f"bid 3 {face}" for face in range(2, 7)),
    ]
    assert logic.legal_moves(play(state, "BID  3 6s"), 0) == ["challenge"]
    assert logic.legal_moves(rolled("1", "2", wild_ones=False), 0)[0] == "bid 1 1"


@pytest.mark.parametrize(
    ("wild_ones", "bid", "found", "loser"),
    [(True, "4 5", 4, 1), (True, "5 5", 4, 0), (False, "3 5", 2, 0), (False, "2 1", 2, 1)],
)
def test_whoever_was_wrong_loses_a_die_and_opens(wild_ones, bid, found, loser):
    state = play(rolled("125", "135", "46", wild_ones=wild_ones), bid, "challenge")
    assert (state.challenge.found, state.challenge.loser) == (found, loser)
    assert logic.view(state, 2) == logic.view(state, 0) == logic.public_view(state)
    assert logic.public_view(state)["players"][1]["dice"] == [1, 3, 5]
    assert play(state, "next", "next").phase == "shown"
    play(state, "next")
    assert (logic.turn(state), len(state.dice[loser]), state.total) == ([loser], 2, 7)


def test_players_rank_by_when_they_went_out_and_nobody_waits_for_them():
    state = play(rolled("2", "3", "4", "5"), "1 2", "4 6", "liar")
    assert logic.turn(state) == [0, 2, 3]
    with pytest.raises(IllegalMove, match="You are out"):
        logic.apply_move(state, 1, "next", Random(0))
    assert [logic.on_leave(state, seat, Random(0)) for seat in (0, 1)] == [None, state]
    assert logic.turn(play(state, "next", "next", "next")) == [2]
    state.dice = {0: [2], 1: [], 2: [2], 3: [2]}
    play(state, "1 2", "2 2", "liar", "next", "next")
    state.dice = {0: [], 1: [], 2: [2], 3: [2]}
    assert play(state, "1 6", "liar").ranks == {1: 4, 0: 3, 2: 2, 3: 1}


def test_the_view_the_text_and_the_log_keep_dice_hidden_until_a_challenge():
    before = rolled("126", "345")
    state = play(deepcopy(before), "1 6")
    assert [each["dice"] for each in logic.view(state, 1)["players"]] == [[0, 0, 0], [3, 4, 5]]
    assert logic.view_text(logic.public_view(state)).count("?") == 6
    assert "bid 2 2 is 2 twos" in logic.view_text(logic.view(state, 1))
    assert logic.describe_move(before, 0, "1 6", state) == "bid 1 six"
    after = play(deepcopy(state), "liar")
    said = logic.describe_move(state, 1, "liar", after)
    assert said == "challenged 1 six and found 2. Player 2 lost a die"
    assert "[1] 2 [6]" in logic.view_text(logic.public_view(after))


@pytest.mark.parametrize("level", ["normal", "easy"])
def test_the_bot_challenges_what_cannot_be_true_and_not_what_must_be(level):
    def answers(bid):
        state = play(rolled("23", "15566"), bid)
        view, moves = logic.view(state, 1), logic.legal_moves(state, 1)
        return {logic.bot_move(view, moves, level, Random(seed)) for seed in range(20)}

    assert answers("6 2") == {"challenge"}
    assert "challenge" not in answers("3 5")


def test_seats_may_be_empty_between_players():
    match = Match(FOLDER, seats=[1, 6], settings={"dice": 1})
    match.move(match.turn[0], "bid 2 6")
    match.move(match.turn[0], "challenge")
    assert match.winners in ([1], [6])


def test_a_game_of_eight_ends_with_one_winner_and_leaks_nothing():
    winners = []
    simulate(
        FOLDER,
        games=1,
        players=[8],
        settings={"dice": 2},
        on_step=lambda at: winners.extend(at.winners),
    )
    assert len(winners) == 1
