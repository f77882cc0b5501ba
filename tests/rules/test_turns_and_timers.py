from pathlib import Path

import pytest

from launcher.rules.engine import Engine
from launcher.rules.logic import LogicFailed
from launcher.rules.python.logics import InProcessLogic
from tests.support.made_games import game_files

GAMES = Path(__file__).parents[2] / "game_packages"
COUNTING = """
def init_state(settings, seats, rng): return 0
def apply_move(state, seat, move, rng): return state + int(move)
def turn(state): return 0
"""


def replies(run, logic):
    first = run(logic.start({}, [0, 1], 0))
    return [first, *(run(logic.move(first, [0, 1], 0, move, 0)) for move in "01")]


def test_a_turn_number_and_a_timer_key_change_only_with_their_values(run, logic_of):
    source = """
def turn_number(state): return state
def wake_after(state): return 12, ("clock " * 50, state)
def tick(state, rng): return state
"""
    first, same, other = replies(run, logic_of(game_files(COUNTING + source)))
    assert first.wake_after == other.wake_after == 12
    assert first.turn_number == same.turn_number != other.turn_number
    assert first.wake_key == same.wake_key != other.wake_key


@pytest.mark.parametrize(
    "helper", ["def turn_number(a, b): return a + b", "def turn_number(log): return len(log)"]
)
def test_a_helper_named_turn_number_does_not_break_a_game(run, logic_of, helper):
    games = replies(run, logic_of(game_files(COUNTING + helper)))
    assert [game.turn_number for game in games] == [None] * 3


@pytest.mark.parametrize("timer", ["(1, 2, 3)", "('soon', 1)", "(1, object())"])
def test_a_faulty_timer_is_named(run, logic_of, timer):
    source = f"def wake_after(state): return {timer}\ndef tick(state, rng): return state"
    with pytest.raises(LogicFailed, match="wake_after must return"):
        run(logic_of(game_files(COUNTING + source)).start({}, [0, 1], 0))


def engine_of(name, seats, seed, now):
    return Engine(InProcessLogic(GAMES / name), [], seats, str(seed), lambda: now[0], 30)


def test_the_winning_bidder_has_a_full_clock_for_the_lead(run):
    now = [0]
    engine = engine_of("doudizhu", [0, 1, 2], 0, now)
    position = run(engine.start({}))
    (seat,) = position.game.turn
    now[0] = 20
    assert run(engine.move(position, seat, "bid 3")).deadlines == {seat: 50}


def test_a_skip_between_two_refills_the_clock_and_a_draw_does_not(run):
    seen = {}
    for seed in range(40):
        now = [0]
        engine = engine_of("lastcard", [0, 1], seed, now)
        position = run(engine.start({}))
        (seat,) = position.game.turn
        now[0] = 20
        for move in run(engine.legal_moves(position, seat)):
            kind = "skip" if move.startswith("play") and move.endswith("S") else move
            after = run(engine.move(position, seat, move))
            if kind in ("skip", "draw") and after.game.turn == [seat]:
                seen[kind] = after.deadlines[seat]
        if len(seen) == 2:
            break
    assert seen == {"skip": 50, "draw": 30}
