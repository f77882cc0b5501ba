"""The command, whose rules run in a process of their own."""

import asyncio
import sys

import pytest

from launcher.authoring.scenario import load_scenario
from launcher.authoring.simulation import confined
from launcher.authoring.simulation.plan import Plan, plan_configurations
from launcher.authoring.simulation.report import Kind
from launcher.packages.reader import read_package
from launcher.rules.loading import open_logic
from launcher.system.children import shell_words
from tests.support.commands import cavoke
from tests.support.made_games import program_files, write_files
from tests.support.sample_games import RACE_SOURCE, SECRETS_GAME

AT_COUNT_FIVE = """
def apply_move(state, seat, move, rng):
    if state.count >= 5:
        {}  # here
    return sound_move(state, seat, move)
"""


def fault_in(folder, **limits):
    package = read_package(folder)
    plan = Plan(
        game=package.info, configurations=plan_configurations(package), bots={}, games=5, **limits
    )
    return asyncio.run(confined.simulate_confined(package, plan, native=True)).fault


def test_a_sound_game_gets_its_figures():
    said = cavoke("simulate", SECRETS_GAME, "--games", 4, "--settings", '{"passes": 1}')
    rows = [line.split() for line in said.splitlines()]
    assert ["3", "players", "4", "2.0", "(2–2)", "0%", "0%", "100%", "0%"] in rows
    assert "12 games by random players" in said and "No faults found" in said


def test_webassembly_gives_the_same_figures_and_unrun_lines(game_with):
    folder = game_with("def never_called():\n    return 1")
    said = cavoke("simulate", folder, "--games", 3, CAVOKE_WEBASSEMBLY="1")
    assert said.endswith(cavoke("simulate", folder, "--games", 3, "--native"))
    assert "Lines that never ran" in said


def test_a_fault_is_saved_and_cannot_steer_the_terminal(game_with, marked_place, tmp_path):
    folder = game_with(AT_COUNT_FIVE.format("print('noise'); raise ValueError('\\x1b[2J')"))
    said = cavoke("simulate", folder, "--save", tmp_path / "bug.json", exit_code=1)
    assert said.startswith(f"Crash at {marked_place(folder)}\n")
    assert "\x1b" not in said and "ValueError: [2J" in said
    assert said.endswith(shell_words("--scenario", str(tmp_path / "bug.json")) + "\n")
    assert load_scenario(tmp_path / "bug.json").game_id == "made"


def test_a_loop_is_stopped_at_its_line(game_with, marked_place, monkeypatch):
    monkeypatch.setattr(confined, "_SPARE_SECONDS", 60)
    folder = game_with(AT_COUNT_FIVE.format("while True: state.count += 1"))
    fault = fault_in(folder, call_seconds=0.5)
    assert (fault.kind, fault.place) == (Kind.HANG, marked_place(folder))
    assert len(fault.scenario.steps) >= 3


def test_rules_that_end_the_process_still_get_a_replay(game_with):
    fault = fault_in(game_with(AT_COUNT_FIVE.format("os._exit(3)")))
    assert fault.kind is Kind.CRASH
    assert sum(int(step.move) for step in fault.scenario.steps[:-1]) >= 5


def test_rules_that_silence_the_process_still_get_a_replay(game_with, monkeypatch):
    # Giving up too soon only starts the retracing, but there a sound call must never be too slow.
    monkeypatch.setattr(confined, "_SPARE_SECONDS", 0)
    monkeypatch.setattr(
        confined, "open_logic", lambda package, _, native: open_logic(package, 4, native=native)
    )
    fault = fault_in(game_with(AT_COUNT_FIVE.format("time.sleep(600)")), call_seconds=0.2)
    assert fault.kind is Kind.HANG
    assert sum(int(step.move) for step in fault.scenario.steps[:-1]) >= 5


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux confines")
def test_the_rules_are_confined(game_with, tmp_path):
    target = tmp_path / "written"
    fault = fault_in(game_with(f"open({str(target)!r}, 'w')"))
    assert "PermissionError" in fault.detail and not target.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="A shell script")
def test_an_executable_is_simulated(tmp_path):
    program = """#!/bin/sh
    read -r command argument
    case $command in
        VALIDATE) echo '{"success": true}' ;;
        LEGAL_MOVES) echo '{"moves": ["go"]}' ;;
        INIT) echo '{"is_terminal": false, "global_state": "0"}' ;;
        *) echo '{"is_terminal": true, "global_state": "1"}' ;;
    esac
    """
    folder = write_files(tmp_path, program_files(program, features=["legal_moves"]))
    said = cavoke("simulate", folder, "--games", 2, "--players", 2, "--trust")
    assert ["2", "players", "2", "1.0", "(1–1)", "100%", "0%", "0%"] in map(
        str.split, said.split("\n")
    )
    assert "these need rules written in Python" in said


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ([RACE_SOURCE], "cannot be simulated: its rules do not list their legal moves"),
        ([SECRETS_GAME, "--players", 9], "for 2 to 4 players, not 9"),
        ([SECRETS_GAME, "--level", "wild"], "no level “wild”"),
        ([SECRETS_GAME, "--settings", "[1]"], "must hold one object"),
        ([SECRETS_GAME, "--settings", '{"passes": -1}'], "Passes must be from 0"),
    ],
)
def test_what_cannot_be_simulated_is_said_plainly(arguments, told):
    assert told in cavoke("simulate", *arguments, exit_code=2)
