import asyncio
import json

import pytest

from launcher.authoring.offline import OfflineGame
from launcher.authoring.scenario import ScenarioError, load_scenario, save_scenario
from launcher.packages.reader import read_package
from launcher.protocol.scenario import Scenario, ScenarioStep
from launcher.rules.python.logics import InProcessLogic
from tests.support.sample_games import SECRETS_GAME

PASS = ScenarioStep(seat=0, move="pass")
WRITTEN = {"format": 1, "game_id": "secrets", "seed": 7, "seats": [0, 2]}


def scenario_of(*steps):
    return Scenario(game_id="secrets", seed="7", settings={"passes": 4}, seats=[0, 2], steps=steps)


def replayed(*steps):
    game = OfflineGame(InProcessLogic(SECRETS_GAME), read_package(SECRETS_GAME).info, [0, 2], "7")
    return asyncio.run(game.replay(scenario_of(*steps)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_scenario_loads_again_however_an_editor_saved_it(tmp_path, encoding):
    scenario = scenario_of(
        ScenarioStep(seat=2, move='"王"\n'),
        ScenarioStep(kind="tick"),
        ScenarioStep(kind="leave", seat=0),
    )
    save_scenario(scenario, file := tmp_path / "new" / "a.json")
    file.write_text(file.read_text("utf-8"), encoding, newline="\r\n")
    assert load_scenario(file) == scenario


def test_a_scenario_may_be_typed_as_loosely_as_a_config(tmp_path):
    (file := tmp_path / "a.json").write_text(
        """{"format": 1.0, "game_id": "secrets", "seed": 7, "seats": [0, 2], "note": null,
        "settings": {"passes": 4},
        "steps": [{"seat": 0, "move": 3},],  // The third column.
        }"""
    )
    assert load_scenario(file) == scenario_of(ScenarioStep(seat=0, move="3"))


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("{", "a.json is not valid JSON"),
        ("[]", "must hold one object"),
        ("{}", 'no "format" number'),
        (WRITTEN | {"format": 3, "seats": "another shape"}, "newer Cavoke Launcher"),
        (WRITTEN | {"seats": [2, 0]}, "must be in order"),
        (WRITTEN | {"steps": [{"seat": 0}]}, 'step 1: "move" is missing'),
        (WRITTEN | {"steps": [{"seat": 1, "move": "x"}]}, "step 1 names seat 1, which is empty"),
        (None, "Cannot read"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, written, told):
    file = tmp_path / "a.json"
    if written:
        file.write_text(written if isinstance(written, str) else json.dumps(written))
    with pytest.raises(ScenarioError, match=told):
        load_scenario(file)


def test_a_replay_repeats_the_chance_and_the_leaving():
    steps = (PASS, ScenarioStep(kind="leave", seat=2))
    first, second = ([each.position for each in replayed(*steps).played] for _ in range(2))
    assert first == second
    assert first[-1].game.winners == [0]


@pytest.mark.parametrize(
    ("step", "why"),
    [
        (PASS, "not your turn"),
        (ScenarioStep(kind="tick"), "not waiting for a tick"),
        (ScenarioStep(seat=2, move="crash"), "crashed"),
    ],
)
def test_a_replay_stops_at_the_first_step_that_does_not_apply(step, why):
    result = replayed(PASS, step, PASS)
    assert len(result.played) == 2 and why in str(result.stopped_by)
