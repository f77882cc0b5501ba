"""A state comes back exactly as the rules left it, also in another process."""

import asyncio
import json
import re
import sys
from collections import deque
from dataclasses import dataclass
from datetime import UTC, timedelta, timezone
from enum import Enum
from pathlib import Path

import psutil
import pydantic_core
import pytest
from hypothesis import given
from hypothesis import strategies as st

from launcher.rules import loading
from launcher.rules.json_text import to_json
from launcher.rules.logic import LogicFailed
from launcher.rules.state_forms import StateForm, readable
from launcher.sandbox import confine, environment
from tests.support.confinement import needs_confinement
from tests.support.made_games import game_files
from tests.support.waiting import wait_for
from tests.support.workers import native_only

RULES = """
import collections, datetime, decimal, enum, fractions, itertools, random, sys, threading
from dataclasses import dataclass
@dataclass
class Card: cost: int
@dataclass
class Spell(Card): damage: int = 0
class Side:
    def __init__(self, name): self.name = name
class Node:
    __slots__ = ("next",)
class Suit(enum.Enum): HEART = 1
EMPTY, SIDES = object(), [Side("red"), Side("blue")]
def ring():
    node = Node(); node.next = node
    return node
def counting_from(start): return collections.defaultdict(lambda: start)
def choices():
    return [lambda n=n: n * 10 for n in range(2)], lambda: "after", {0: lambda: "last" for _ in "x"}
def init_state(settings, seats, rng): return eval(settings["state"], globals() | {"rng": rng})
def apply_move(state, seat, move, rng):
    return GameOver(state, [seat] if eval(move, globals() | {"s": state}) else [])
def view(state, seat): return ""
"""


VALUES = {
    "[Card(1), Spell(2, 5)]": "s[1].damage == 5 and type(s[0]) is Card",
    "[one := [], one]": "s[0] is s[1]",
    "{(0, 1): 'x', 2: {3}, None: b'y'}": "s == {(0, 1): 'x', 2: {3}, None: b'y'}",
    "[float('inf'), 2**80, fractions.Fraction(1, 3)]": "s[0] > s[1] and s[2] * 3 == 1",
    "[ring(), Suit.HEART]": "s[0].next is s[0] and s[1] is Suit.HEART",
    "[counting_from(7), collections.deque([1], 3)]": "s[0]['new'] == 7 and s[1].maxlen == 3",
    "[EMPTY, SIDES[1], Side('red')]": "s[0] is EMPTY and s[1] is SIDES[1] is not s[2]",
    "[rng, random.Random(0)]": "s[0].random() == s[1].random()",
    "list(range(5000))": "s == list(range(5000))",
    "choices()": "[s[0][0](), s[0][1](), s[1](), s[2][0]()] == [0, 10, 'after', 'last']",
    "[datetime.date(2026, 1, 2), decimal.Decimal('1.5')]": "s[0].day + s[1] == 3.5",
    "'itertools'": "s == 'itertools'",
}


def test_ordinary_values_survive_into_the_other_kind_of_worker(
    run, logic_of, worker_kind, monkeypatch
):
    monkeypatch.setenv("CAVOKE_WEBASSEMBLY", "1")
    first = logic_of(game_files(RULES))
    second = logic_of(game_files(RULES), native=worker_kind != "native")
    for state, holds in VALUES.items():
        game = run(first.start({"state": state}, [0], 0))
        assert run(second.move(game, [0], 0, holds, 0)).winners == [0], state


@pytest.mark.parametrize(
    ("state", "told"),
    [
        ("{'canary': [1, open(__file__)]}", "state['canary'][1] is a TextIOWrapper"),
        ("[itertools.cycle([0])]", "state[0] is a cycle"),
        ("Card(threading.Lock())", "state.cost is a lock"),
        ("[setattr(SIDES[0], 'name', 'green'), SIDES[0]]", "changed logic:SIDES[0]"),
    ],
)
def test_what_cannot_is_refused_by_its_path(run, logic_of, state, told):
    with pytest.raises(LogicFailed, match="cannot be stored") as failure:
        run(logic_of(game_files(RULES)).start({"state": state}, [0], 0))
    assert told in failure.value.detail and "canary" not in str(failure.value)


def test_a_worker_needs_no_pydantic(run, logic_of):
    logic = logic_of(game_files(RULES + "def view(state, seat): return {(0, 1): state}"))
    game = run(logic.start({"state": "[Spell(2, 5), {Suit.HEART}]"}, [0], 0))
    assert json.loads(game.views[0]) == {"0,1": [{"cost": 2, "damage": 5}, [1]]}
    assert run(logic.move(game, [0], 0, "'pydantic' not in str(list(sys.modules))", 0)).winners


def test_the_studio_gets_an_outline_to_read(run, logic_of):
    logic = logic_of(game_files(RULES), state_form=StateForm.OUTLINED)
    game = run(logic.start({"state": "{'a': Side('red'), 'b': ring()}"}, [0], 0))
    after = run(logic.move(game, [0], 0, "1", 0))
    assert json.loads(readable(after.state)) == {"a": {"name": "red"}, "b": {"next": "<Node>"}}


class Colour(Enum):
    RED = "red"


@dataclass
class Holder:
    held: object


KEYS = st.none() | st.booleans() | st.integers() | st.text() | st.just(Colour.RED)
VIEWS = st.recursive(
    KEYS | st.floats() | st.frozensets(st.integers(), max_size=1),
    lambda inner: (
        st.lists(inner)
        | st.tuples(inner)
        | st.builds(Holder, inner)
        | st.dictionaries(KEYS | st.tuples(st.integers(), st.text()), inner)
    ),
    max_leaves=8,
)


STANDARD_VALUES = st.one_of(
    st.dates(),
    st.datetimes(timezones=st.sampled_from([None, UTC, timezone(timedelta(hours=2))])),
    st.times(),
    st.timedeltas(),
    st.decimals(),
    st.fractions(),
    st.uuids(),
    st.ip_addresses(),
    st.sampled_from([b"text", Path("a"), deque([1]), re.compile("a"), 1 + 2j, 2j, timedelta(0)]),
)


@given(VIEWS | st.lists(STANDARD_VALUES, min_size=8))
def test_a_view_is_the_json_that_pydantic_would_make(view):
    expected = pydantic_core.to_json(view, inf_nan_mode="null")
    assert json.loads(to_json(view)) == json.loads(expected)


@native_only
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux suspends workers.")
def test_rules_get_no_processor_between_calls(run, logic_of):
    spinning = """
    import os, threading
    def spin():
        while True: pass
    def init_state(*_):
        threading.Thread(target=spin, daemon=True).start()
        return os.getpid()
    """
    logic = logic_of(game_files(spinning))
    game = run(logic.start({}, [0], 0))
    worker = psutil.Process(int(game.views[0]))
    wait_for(lambda: run(asyncio.sleep(0.01)) or worker.status() == psutil.STATUS_STOPPED)
    assert run(logic.move(game, [0], 0, "", 0)).views == [str(worker.pid + 1)]


@native_only
@needs_confinement
def test_a_data_folder_among_the_systems_files_is_out_of_reach(run, logic_of, monkeypatch):
    reading = "def init_state(settings, *_): return len(open(settings['path'], 'rb').read())"
    library = next(path for path in confine.runtime_paths() if (path / "this.py").exists())
    secret, beside = library / "antigravity.py", library / "this.py"
    assert run(logic_of(game_files(reading)).start({"path": str(secret)}, [0], 0))
    monkeypatch.setattr(environment, "_private", set())
    loading.keep_from_rules(secret)
    logic = logic_of(game_files(reading))
    assert run(logic.start({"path": str(beside)}, [0], 0))
    with pytest.raises(LogicFailed) as failure:
        run(logic.start({"path": str(secret)}, [0], 0))
    assert "PermissionError" in failure.value.detail
