from copy import deepcopy
from random import Random

import pytest

from launcher.authoring import Match, simulate
from launcher.rules import GameOver, IllegalMove, InvalidSettings
from tests.games.spades.positions import FOLDER, fresh, holding, logic, play, play_on


def refusal(state, seat, move):
    with pytest.raises(IllegalMove) as caught:
        logic.apply_move(deepcopy(state), seat, move, Random(0))
    return str(caught.value)


def test_everyone_bids_once_and_the_first_bidder_leads():
    state = fresh()
    assert len({card for hand in state.deal.hands for card in hand}) == 52
    assert "not your turn" in refusal(state, 1, "bid 3")
    for bad in ("bid 14", "bid -1", "", "play AS", "bid ３", "9" * 5000):
        assert "Bid nil, or from 1 to 13" in refusal(state, 0, bad)
    play(state, "nil 13 BID0 4")
    assert (state.deal.bids, state.phase, logic.turn(state)) == ([0, 13, 0, 4], "playing", [0])


def test_suit_must_be_followed_and_spades_wait_until_broken():
    state = holding("AS TH 2C", "KS 3H 3C", "2S 4C 3S", "AH 6C 7C")
    assert logic.legal_moves(state, 0) == ["play TH", "play 2C"]
    assert "cannot lead a spade" in refusal(state, 0, "AS")
    assert "do not hold" in refusal(state, 0, "AH")
    assert "rank and suit" in refusal(state, 0, "1H")
    play(state, "10♥")
    assert refusal(state, 1, "KS") == "You must follow suit: play a heart."
    play(state, "3h 2s ah")
    assert (state.deal.tricks, logic.turn(state)) == ([0, 0, 1, 0], [2])
    assert logic.legal_moves(state, 2) == ["play 4C", "play 3S"]


@pytest.mark.parametrize(
    ("cards", "winner"),
    [("5D AH 6D AC", 2), ("AD 2S 3S KD", 2), ("2S AH AC AD", 0), ("TC JC 9C AC", 3)],
)
def test_who_takes_a_trick(cards, winner):
    state = holding(*cards.split())
    play(state, cards)
    assert state.deal.tricks.index(1) == winner


@pytest.mark.parametrize(
    ("bids", "tricks", "bags_before", "points", "bags"),
    [
        ((3, 4), (1, 6), 0, 70, 0),
        ((3, 4), (5, 4), 0, 72, 2),
        ((3, 4), (3, 3), 9, -70, 0),
        ((2, 2), (4, 3), 8, -57, 3),
        ((1, 1), (7, 6), 9, -169, 11),
        ((0, 4), (0, 5), 0, 141, 1),
        ((0, 4), (0, 3), 0, 60, 0),
        ((0, 4), (2, 4), 0, -58, 2),
        ((0, 4), (1, 3), 0, -139, 1),
        ((0, 0), (0, 0), 0, 200, 0),
        ((0, 0), (0, 3), 0, 3, 3),
    ],
)
def test_what_a_deal_is_worth(bids, tricks, bags_before, points, bags):
    score = logic.score_deal(bids, tricks, bags_before)
    assert (score.points, score.bags) == (points, bags)


def last_trick(totals, **settings):
    """Seats 0 and 2 gain 61, and seats 1 and 3 gain 60."""
    return holding("AH", "2H", "3H", "4H", tricks=(3, 3, 3, 3), totals=totals, **settings)


@pytest.mark.parametrize(
    ("totals", "winners", "reason"),
    [
        ((438, 0), None, ""),
        ((439, 0), [0, 2], "Reached 500 points"),
        ((450, 452), [1, 3], "Reached 500 points"),
        ((450, 451), None, ""),
        ((-261, -100), [1, 3], "A team fell to −200"),
        ((-260, -100), None, ""),
    ],
)
def test_when_the_game_ends(totals, winners, reason):
    outcome = play(last_trick(totals), "AH 2H 3H 4H")
    assert isinstance(outcome, GameOver) == bool(winners)
    if winners:
        best = max(outcome.scores)
        assert [seat for seat, score in enumerate(outcome.scores) if score == best] == winners
        assert outcome.reason == reason


def test_the_next_deal_waits_for_everyone_and_bags_carry_on():
    state = last_trick((0, 0))
    state.sheet[0][0] = state.sheet[0][0]._replace(bags=9)
    play(state, "AH 2H 3H 4H next next next")
    assert (logic.scores(state), state.bags) == ([-39, 60, -39, 60], [0, 0])
    assert logic.view(state, 1) == logic.view(state, 2) == logic.public_view(state)
    assert "only move is: next" in refusal(state, 3, "bid 3")
    play(state, "next")
    assert (state.phase, state.deal.dealer, logic.turn(state)) == ("bidding", 0, [1])


def test_the_log_and_the_text_view():
    state, lines = last_trick(None), []
    assert "AH*" in logic.view_text(logic.view(state, 0))
    assert "AH" not in logic.view_text(logic.view(state, 1))
    for seat, card in enumerate(["AH", "2H", "3H", "4H"]):
        before = deepcopy(state)
        lines.append(logic.describe_move(before, seat, card, play(state, card)))
    assert lines[0] == "played A♥"
    assert lines[3] == (
        "played 4♥. Player 1 took the trick. "
        "Player 1 and Player 3 scored 61, Player 2 and Player 4 60"
    )
    assert "+61 (bid 6, took 7)" in logic.view_text(logic.public_view(state))


def test_a_redeal_keeps_to_the_suits_that_players_have_run_out_of():
    state = play_on(fresh(1), 4 + 36)
    plays = state.deal.plays
    lacked = {
        (seat, led)
        for n, (seat, card) in enumerate(plays)
        if card[1] != (led := plays[n // 4 * 4].card[1])
    }
    assert len(lacked) > 1
    deals = [logic.redeal(deepcopy(state), 0, Random(seed)) for seed in range(20)]
    assert len({str(other.deal.hands) for other in deals}) > 10
    for other in deals:
        assert logic.view(other, 0) == logic.view(state, 0)
        assert list(map(len, other.deal.hands)) == list(map(len, state.deal.hands))
        assert not any(card[1] == suit for seat, suit in lacked for card in other.deal.hands[seat])


@pytest.mark.parametrize("level", ["normal", "easy"])
def test_the_bot_bids_what_its_hand_is_worth(level):
    def bid(hand):
        state = fresh()
        state.deal.hands[0] = hand.split()
        move = logic.bot_move(logic.view(state, 0), logic.legal_moves(state, 0), level, Random(0))
        return int(move.split()[1])

    assert bid("2S 2H 3H 4H 6H 2C 3C 5C 6C 2D 3D 4D 7D") == 0
    assert bid("AS KS QS JS 9S 8S AH KH 2H AC 3C AD 4D") >= 8


def test_whole_games_end_with_one_team_ahead_and_leak_nothing():
    with pytest.raises(InvalidSettings):
        Match(FOLDER, settings={"target": 0})
    endings = []
    simulate(FOLDER, games=1, settings={}, on_step=lambda at: at.finished and endings.append(at))
    assert [ending.winners for ending in endings] in ([[0, 2]], [[1, 3]])
