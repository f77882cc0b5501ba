import json
from random import Random

import pytest

from tests.games.endings import play_out
from tests.games.lastcard.positions import FOLDER, flow, logic

DECK = sorted(flow.DECK)


def cards_in(state):
    held = [card for hand in state.hands.values() for card in hand]
    return sorted(held + state.stock + state.discards)


def check(step):
    state = step.state
    assert cards_in(state) == DECK
    if state.phase == "scored":
        return
    texts = {seat: step.views[seat] for seat in step.seats}
    for seat, text in [*texts.items(), (-1, step.public_view)]:
        view = json.loads(text)
        assert view["hand"] == state.hands.get(seat, [])
        assert (view["peek"] is not None) == (seat in state.peeks)
        allowed = {*view["hand"], *state.discards, *(view["peek"] or {}).get("cards", [])}
        allowed |= {event.card for event in state.events if event.kind in ("deal", "play")}
        assert set(text.split('"')).intersection(DECK) <= allowed


def table_of(players):
    seats = sorted(Random(players).sample(range(10), players))
    return seats, {"stacking": players % 2 == 0, "auto_call": players % 3 == 0}


@pytest.mark.parametrize("players", range(2, 11))
def test_wholly_random_play_ends_and_keeps_the_cards(players):
    # Without the engine, because such games run to thousands of moves.
    seats, settings = table_of(players)
    rng = Random(players)
    state = logic.init_state(settings, seats, rng)
    for _ in range(50_000):
        seat = rng.choice(seats if state.exposed in seats else logic.turn(state))
        logic.apply_move(state, seat, rng.choice(logic.legal_moves(state, seat)), rng)
        assert cards_in(state) == DECK
        if flow.is_over(state):
            break
    assert state.hands[state.current] == []


@pytest.mark.parametrize("players", range(2, 11))
def test_no_seat_sees_a_card_it_may_not(players):
    # Two bots among the random players keep the game short.
    seats, settings = table_of(players)
    bots = dict(zip(seats[1:], ["easy", "hard"], strict=False))
    checks = "full" if players <= 4 else "basic"
    last = play_out(
        FOLDER, check, seed=players, seats=seats, settings=settings, bots=bots, checks=checks
    )
    assert last.state.hands[last.winners[0]] == []


def test_bots_finish_a_match():
    bots = {0: "easy", 1: "hard", 2: "easy", 3: "hard"}
    settings = {"match": True, "stacking": True}
    last = play_out(FOLDER, check, seed=5, players=4, settings=settings, bots=bots, checks="basic")
    assert last.state.round > 1
    assert [seat for seat, score in last.state.scores.items() if score >= 500] == last.winners


def test_a_redeal_moves_the_hidden_cards_and_keeps_them_all():
    state = logic.init_state({}, [0, 1, 2], Random(1))
    dealt = logic.redeal(state, 0, Random(2))
    assert dealt.hands[0] == state.hands[0]
    assert dealt.hands[1] != state.hands[1]
    assert cards_in(dealt) == DECK
