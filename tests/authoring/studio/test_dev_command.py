import re

import pytest

from launcher.authoring.scenario import save_scenario
from launcher.authoring.studio import studio
from launcher.authoring.studio.options import Options
from launcher.packages.reader import read_package
from launcher.protocol.scenario import Scenario
from tests.support.commands import cavoke
from tests.support.running_studio import COUNTER


def words(output):
    return " ".join(re.sub("[│╭╮╰╯─]", " ", output).split())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "11"], "2 to 10 players, not 11"),
        (["--settings", "{goal"], "not valid JSON"),
        (["--settings", "[1]"], "must hold one object"),
        (["--scenario", "any.json", "--seed", "1"], "brings its own seed"),
    ],
)
def test_misuse_is_named(arguments, cause):
    assert cause in words(cavoke("dev", COUNTER, *arguments, exit_code=2))


def test_what_cannot_be_opened_is_named(tmp_path):
    assert "no config.json and no app.qml" in cavoke("dev", tmp_path, exit_code=1)
    assert "no folder or zip" in cavoke("dev", tmp_path / "absent", exit_code=1)
    file = tmp_path / "other.json"
    assert "Cannot read" in cavoke("dev", COUNTER, "--scenario", file, exit_code=1)
    save_scenario(Scenario(game_id="other", seed="1", seats=[0, 1]), file)
    assert "is for “other”" in words(cavoke("dev", COUNTER, "--scenario", file, exit_code=2))


def test_a_scenario_gets_the_default_settings_that_it_leaves_out():
    game = read_package(COUNTER).info
    options = Options(COUNTER, Scenario(game_id=game.id, seed="1", seats=[0, 1]))
    assert options.first_scenario(game).settings == game.default_settings != {}


def test_the_options_reach_the_studio(monkeypatch):
    started = []
    monkeypatch.setattr(studio, "run_studio", started.append)
    cavoke("dev", COUNTER, "--seed", "9", "--players", "3", "--settings", '{"goal": 5}')
    (options,) = started
    assert (options.seed, options.players, options.settings) == ("9", 3, {"goal": 5})
