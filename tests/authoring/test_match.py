"""`Match`, as an author's tests use it."""

import asyncio
import shutil
import sys
from pathlib import Path

import pytest

from launcher.authoring import Match
from launcher.rules import IllegalMove, InvalidSettings

ROOT = Path(__file__).parents[2]
RULES = """
from dataclasses import dataclass
from launcher.rules import GameOver, IllegalMove

@dataclass
class State:
    sticks: int
    roll: int = 0
    ticks: int = 0

def init_state(settings, seats, rng):
    return State(settings["sticks"], rng.getrandbits(64))

def apply_move(state, seat, move, rng):
    state.sticks -= 1 // int(move)
    if move != "1":
        raise IllegalMove("Take one.")
    return state if state.sticks else GameOver(state, [seat])

def view(state, seat):
    return {"sticks": state.sticks, "seat": seat}

def wake_after(state):
    return None if state.ticks else 3600

def tick(state, rng):
    state.ticks += 1
    return state
"""


@pytest.fixture
def game(tmp_path):
    folder = shutil.copytree(ROOT / "game_packages" / "tictactoe", tmp_path / "sticks")
    (folder / "logic.py").write_text(RULES)
    (folder / "config.json").write_text(
        """{"id": "sticks", "display_name": "Sticks", "players_num": 3, "min_players": 2,
        "default_settings": {"sticks": 2},
        "settings_schema": {"properties": {"sticks": {"type": "integer", "minimum": 1}}}}"""
    )
    return folder


def test_a_game_is_played_from_its_defaults_without_validate_settings(game):
    match = Match(game, players=2)
    match.move(0, "1")
    assert (match.state.sticks, match.view(1), match.finished) == (
        1,
        {"sticks": 1, "seat": 1},
        False,
    )
    match.move(1, "1")
    assert (match.finished, match.winners) == (True, [1])


def test_a_refused_move_and_a_changed_copy_change_nothing(game):
    match = Match(game, settings={"sticks": 9})
    with pytest.raises(IllegalMove, match="Take one"):
        match.move(0, "-1")
    match.state.sticks = 1
    assert match.state.sticks == 9


def test_it_starts_from_a_given_state_also_another_matchs(game):
    state = Match(game).state
    state.sticks = 1
    match = Match(game, state=state)
    match.move(0, "1")
    assert match.winners == [0] and state.sticks == 1


def test_a_tick_comes_at_once_and_only_when_asked_for(game):
    match = Match(game)
    match.tick()
    assert match.state.ticks == 1
    with pytest.raises(IllegalMove, match="not waiting"):
        match.tick()


def test_the_seed_decides_the_dice(game):
    first, again, other = (Match(game, seed=seed).state.roll for seed in (1, 1, 2))
    assert first == again != other


def test_leaving_follows_the_servers_rule(game):
    match = Match(game, seats=[0, 2])
    match.leave(0)
    assert match.winners == [2]
    with pytest.raises(IllegalMove, match="Seat 1 is empty"):
        match.view(1)


@pytest.mark.parametrize("start", [{"players": 1}, {"players": 4}, {"settings": {"sticks": 0}}])
def test_what_a_room_would_refuse_is_refused(game, start):
    with pytest.raises(InvalidSettings):
        Match(game, **start)


def test_a_crash_shows_the_authors_line(game):
    with pytest.raises(Exception, match=r"(?s)crashed in apply_move.*1 // int\(move\)"):
        Match(game).move(0, "0")


def test_a_zip_works_and_so_does_a_running_event_loop(game):
    async def play():
        return Match(shutil.make_archive(game, "zip", game)).state.sticks

    assert asyncio.run(play()) == 2


def test_a_state_of_the_tests_own_import_fits_even_after_another_game(game, monkeypatch):
    monkeypatch.syspath_prepend(game)
    monkeypatch.delitem(sys.modules, "logic", raising=False)
    from logic import State

    Match(game)
    Match(ROOT / "game_packages" / "tictactoe")
    assert Match(game, state=State(7)).state == State(7)


def test_changed_rules_are_imported_again(game):
    Match(game)
    (game / "logic.py").write_text(RULES.replace('settings["sticks"]', "40"))
    assert Match(game).state.sticks == 40
