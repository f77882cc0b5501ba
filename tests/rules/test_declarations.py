"""Results, banks, recorded time and what a config may declare, without a server."""

import json

import pytest
from msgspec.structs import replace

from launcher.packages.config import left_out
from launcher.packages.reader import read_package
from launcher.protocol.games import Clock
from launcher.protocol.teams import are_uneven, seats_for
from launcher.rules.endings import decide
from launcher.rules.engine import Engine
from launcher.rules.logic import LogicFailed
from tests.fixtures.declaring import declaring_files
from tests.support.made_games import game_files, program_files, write_files
from tests.support.workers import native_only

PAIRS = [[0, 2], [1, 3]]


@pytest.mark.parametrize(
    ("teams", "winners", "scores", "ranks", "outcome"),
    [
        ([], [], [56, 54, 54, 1], [], ([0], [1, 2, 2, 3])),
        ([], [], [3, 3, 3, 3], [], ([], [1, 1, 1, 1])),
        ([], [], [], [2, 1, 4, 3], ([1], [2, 1, 4, 3])),
        ([], [], [9, 0, 0, 0], [1, 1, 1, 1], ([], [1, 1, 1, 1])),
        # The lowest score won, so the scores do not order the rest.
        ([], [3], [56, 54, 20, 1], [], ([3], [2, 2, 2, 1])),
        (PAIRS, [], [56, 54, 56, 54], [], ([0, 2], [1, 2, 1, 2])),
        (PAIRS, [], [9, 6, 0, 6], [], ([1, 3], [2, 1, 2, 1])),
        (PAIRS, [1], [], [], ([1, 3], None)),
    ],
)
def test_the_rest_of_a_result_follows_from_what_is_given(teams, winners, scores, ranks, outcome):
    won, places = decide(range(4), teams, winners, dict(enumerate(scores)), dict(enumerate(ranks)))
    assert (won, places and list(places.values())) == outcome


def test_players_take_the_seats_that_make_even_teams():
    assert seats_for(4, [[0, 1, 2], [3, 4, 5]], 6) == [0, 1, 3, 4]
    assert seats_for(4, [[0, 3], [1, 4], [2, 5]], 6) == [0, 1, 3, 4]
    assert seats_for(3, [], 6) == [0, 1, 2]
    assert are_uneven([0, 2], PAIRS, 4) and not are_uneven([0, 1, 2], PAIRS, 4)
    assert not are_uneven([0, 1, 2], [[0], [1, 2, 3]], 4)


def engine_of(files, logic_of, tmp_path, now, **options):
    features = read_package(write_files(tmp_path, files)).info.features
    return Engine(logic_of(tmp_path), features, [0, 1], "seed", lambda: now[0], **options)


def test_banks_run_by_turns_and_the_recorded_time_replays(run, logic_of, tmp_path):
    now = [1000.0]
    engine = engine_of(declaring_files(), logic_of, tmp_path, now, bank=Clock(bank=60, increment=2))
    start = run(engine.start({"flag": "usual"}))
    now[0] += 10
    first = run(engine.move(start, 0, "4"))
    now[0] += 5.5
    second = run(engine.move(first, 1, "roll"))
    assert (second.banks, second.flags_at) == ({0: 52, 1: 56.5}, {0: now[0] + 52})
    assert json.loads(second.view(0))["at"] == [10, 15.5]
    assert [each.game.used_chance for each in (first, second)] == [False, True]
    assert (first.game.said, first.game.said_to) == ("scored", {0: "scored secret-4"})
    now[0] += 1000
    assert run(engine.move(first, 1, "roll", second.elapsed)).game == second.game
    assert engine.take_back(second, first).flags_at == {1: now[0] + 60}


@native_only
@pytest.mark.parametrize(
    ("ending", "told"),
    [
        ("scores={0: 'many'}", "scores must be numbers"),
        ("scores=[float('nan'), 1]", "scores must be numbers"),
        ("ranks=[0, 1]", "whole numbers from 1"),
        ("reason=5", "reason must be text"),
        ("teams=[[0, 7]]", "seat that is empty"),
        ("scores=now()", "crashed in init_state"),
    ],
)
def test_a_faulty_ending_is_named(run, logic_of, ending, told):
    rules = f"from launcher.rules import now\ndef init_state(*_): return GameOver(0, {ending})"
    with pytest.raises(LogicFailed, match=told):
        run(logic_of(game_files(rules)).start({}, [0, 1], 0))


@native_only
def test_an_older_games_own_names_and_keys_mean_nothing(run, logic_of, tmp_path):
    rules = "def scores(a, b): 1 / 0\ndef describe_move(): 1 / 0\ndef export(): 1 / 0"
    own = {"teams": ["red", "blue"], "clock": 30, "offers": {"a": 1}, "player_counts": [0, 9]}
    own |= {"hidden_information": "no", "dependencies": ["numpy"], "preferences_schema": 1}
    files = game_files(rules, **own)
    engine = engine_of(files, logic_of, tmp_path, [0])
    game = run(engine.move(run(engine.start({})), 0, "")).game
    assert (engine.features, game.scores, game.said) == ([], None, None)
    assert read_package(tmp_path).info.teams == []
    assert {fault.key for fault in left_out(files["config.json"].encode())} == own.keys()


@native_only
def test_an_executable_declares_the_same(run, logic_of, tmp_path):
    program = """#!/usr/bin/env python3
import json, sys
command, _, given = sys.stdin.read().partition(" ")
given = json.loads(given)
print(json.dumps({
    "success": True, "name": "a.txt", "text": given.get("global_state"),
    "is_terminal": command == "FLAG", "global_state": f"{command} {given.get('now')}",
    "scores": [1, 2], "reason": "Flag", "log": "moved", "players_log": [None, "mine"],
}))
"""
    features = ["scores", "describe_move", "export", "on_flag", "now"]
    engine = engine_of(program_files(program, features=features), logic_of, tmp_path, [0])
    moved = run(engine.move(run(engine.start({})), 1, "go", 2.5))
    assert (moved.game.said, moved.game.said_to) == ("moved", {1: "mine"})
    assert run(engine.export(moved, {})) == ("a.txt", "MOVE 2.5")
    over = run(engine.flag(moved, 0)).game
    assert (over.winners, over.ranks, over.reason) == ([1], {0: 2, 1: 1}, "Flag")


ROLES = """
def init_state(settings, seats, rng): return {"dealer": None, "secret": "ace"}
def apply_move(state, seat, move, rng): return state | {"dealer": seat, "says": move}
def view(state, seat): return state
def public_view(state): return {key: state[key] for key in state if key != "secret"}
def roles(public):
    if public["dealer"] is not None:
        says = public["says"]
        return {public["dealer"]: 7 if says == "number" else public.get("secret", says), 5: "No"}
"""


@native_only
def test_roles_come_from_the_public_view_alone(run, logic_of, tmp_path):
    engine = engine_of(game_files(ROLES, features=["roles"]), logic_of, tmp_path, [0])
    start = run(engine.start({}))
    assert start.game.roles is None
    assert run(engine.move(start, 1, "Dealer")).game.roles == {1: "Dealer"}
    assert run(engine.move(start, 0, "x" * 99)).game.roles == {0: "x" * 40}
    with pytest.raises(LogicFailed, match="roles must return texts by seat"):
        run(engine.move(start, 0, "number"))


@pytest.mark.parametrize(
    ("rules", "listed"), [(ROLES, []), (ROLES.replace("def public_view", "def helper"), ["roles"])]
)
def test_roles_count_only_if_listed_and_there_is_a_public_view(tmp_path, rules, listed):
    package = read_package(write_files(tmp_path, game_files(rules, features=listed)))
    assert "roles" not in package.info.features


@native_only
def test_a_position_knows_who_has_a_move_to_take_back(run, logic_of, tmp_path):
    engine = engine_of(declaring_files(), logic_of, tmp_path, [0])
    start = run(engine.start({"flag": "go on"}))
    first = run(engine.move(start, 0, "1"))
    second = run(engine.move(first, 1, "1"))
    assert [each.moved for each in (start, first, second)] == [(), (0,), (0, 1)]
    assert engine.take_back(second, first).moved == (0,)
    assert run(engine.flag(second, 0)).moved == ()
    # One that an earlier release stored.
    assert run(engine.move(replace(first, moved=None), 1, "1")).moved is None
