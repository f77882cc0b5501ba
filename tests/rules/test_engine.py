from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from launcher.packages.reader import read_package
from launcher.rules import IllegalMove, InvalidSettings
from launcher.rules.engine import Engine
from launcher.rules.python.logics import InProcessLogic
from tests.support.made_games import game_files, write_files
from tests.support.sample_games import SECRETS_GAME

TICKING = """
    def wake_after(state): return 10 if state < 100 else 1
    def tick(state, rng): return state + 1
    def apply_move(state, seat, move, rng): return int(move)
"""


@pytest.fixture
def clock():
    return SimpleNamespace(now=1000)


@pytest.fixture
def engine_of(tmp_path, clock):
    def engine_of(rules=None, seats=(0, 1), **options):
        folder = SECRETS_GAME if rules is None else write_files(tmp_path, game_files(rules))
        features = read_package(folder).info.features
        logic = InProcessLogic(folder)
        return Engine(logic, features, list(seats), "seed", lambda: clock.now, **options)

    return engine_of


def test_a_game_runs_to_its_end(run, engine_of):
    engine = engine_of()
    with pytest.raises(InvalidSettings):
        run(engine.start({"passes": -1}))
    position = run(engine.start({"passes": 1}))
    position = run(engine.move(position, 0, run(engine.bot_move(position, 0, ""))))
    assert run(engine.legal_moves(position, 1)) == ["claim"]
    position = run(engine.move(position, 1, "claim"))
    assert (position.version, position.game.winners, position.view(3)) == (2, [1], "")
    assert run(engine.legal_moves(position, 1)) == []
    with pytest.raises(IllegalMove, match="over"):
        run(engine.move(position, 1, "claim"))


def test_dice_repeat_for_a_seed_and_differ_for_steps_and_bots(run, engine_of):
    engine = engine_of("""
        def apply_move(state, seat, move, rng): return rng.random()
        def bot_move(view, legal_moves, level, rng): return str(rng.random())
    """)
    start = run(engine.start({}))
    first = run(engine.move(start, 0, ""))
    assert run(engine.move(start, 0, "")) == first
    rolls = {
        first.game.state,
        run(engine.move(first, 0, "")).game.state,
        run(replace(engine, seed="other").move(start, 0, "")).game.state,
        run(engine.bot_move(first, 0, "")),
        run(engine.bot_move(first, 0, "", attempt=1)),
    }
    assert len(rolls) == 5


def test_only_the_movers_clock_starts_again(run, engine_of, clock):
    engine = engine_of("def turn(state): return [0, 1]", turn_seconds=30)
    position = run(engine.start({}))
    clock.now += 5
    position = run(engine.move(position, 1, ""))
    assert position.deadlines == {0: 1030, 1: 1035}
    assert engine.end(position, [0]).deadlines == {}


def test_ticks_keep_their_pace(run, engine_of, clock):
    engine = engine_of(TICKING)
    position = run(engine.start({}))
    clock.now = 1005
    position = run(engine.move(position, 0, "1"))
    assert position.wake_at == 1010
    clock.now = 1012
    position = run(engine.tick(position))
    assert (position.wake_at, position.view(0)) == (1020, "2")
    clock.now = 5000
    position = run(engine.tick(position))
    assert position.wake_at == 5010
    assert run(engine.move(position, 0, "100")).wake_at == 5001


def test_the_usual_rules_for_leaving(run, engine_of):
    def after_leaving(engine):
        return run(engine.leave(run(engine.start({"passes": 1})), 0, [0]))

    assert after_leaving(engine_of()).game.winners == [1]
    assert after_leaving(engine_of(seats=[0, 1, 2])) is None
    assert after_leaving(engine_of("", seats=[0, 1, 2])).called_off


def test_rules_may_decide_what_leaving_means(run, engine_of):
    engine = engine_of("def on_leave(state, seat, rng): return 50 if seat else None")
    position = run(engine.start({}))
    assert run(engine.leave(position, 1, [1])).view(0) == "50"
    assert run(engine.leave(position, 0, [0])).game.winners == [1]
