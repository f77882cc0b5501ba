import json
import textwrap

import pytest

from tests.support.made_games import game_files, write_files

# A sound game. What a test adds after it replaces these functions.
SOUND_RULES = """
import os, random, re, time
from dataclasses import dataclass, field
@dataclass
class State:
    order: list[int]
    hands: dict[int, int]
    count: int = 0
    extra: dict = field(default_factory=dict)
def init_state(settings, seats, rng) -> State:
    return State(seats, {seat: rng.randrange(1000) for seat in seats})
def turn(state): return state.order[0]
def legal_moves(state, seat): return ["1", "2", "3"] if seat == turn(state) else []
def add(state, move):
    state.count += int(move)
    state.order.append(state.order.pop(0))
    return state if state.count < 20 else GameOver(state, [state.order[-1]])
def sound_move(state, seat, move):
    if move not in legal_moves(state, seat): raise IllegalMove("Not now.")
    return add(state, move)
def apply_move(state, seat, move, rng): return sound_move(state, seat, move)
def view(state, seat): return {"count": state.count, "hand": state.hands[seat]}
def redeal(state, seat, rng):
    state.hands |= {other: rng.randrange(1000) for other in state.hands if other != seat}
    return state
"""


@pytest.fixture
def game_with(tmp_path):
    def game_with(rules="", **config):
        files = game_files(SOUND_RULES + textwrap.dedent(rules), **{"min_players": 2} | config)
        return write_files(tmp_path / "my game", files)

    return game_with


@pytest.fixture
def marked_place():
    def marked_place(folder):
        lines = (folder / "logic.py").read_text().splitlines()
        [number] = [number for number, line in enumerate(lines, 1) if line.endswith("# here")]
        return f"logic.py:{number}"

    return marked_place


@pytest.fixture
def saved_steps(cavoke_home):
    def saved_steps():
        [file] = (cavoke_home / "data" / "scenarios" / "made").iterdir()
        return json.loads(file.read_text())["steps"]

    return saved_steps
