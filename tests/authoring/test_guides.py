"""Each guide's example is checked and simulated, and its test is run."""

import re
import runpy
from importlib.metadata import distribution
from pathlib import Path

import pytest

from launcher.authoring import simulate
from launcher.authoring.check.config import check_config
from launcher.authoring.check.python_source import python_problems
from launcher.authoring.pack import shipped_files
from tests.support.made_games import APP, write_files
from tests.support.made_wheels import index  # noqa: F401

GUIDES = Path(__file__).parents[2] / "docs" / "authors"
FILE = re.compile(r"^`\w+/(\S+)`:\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("guide", ["timers", "teams", "simultaneous", "dependencies"])
def test_the_example_works(guide, tmp_path, index):  # noqa: F811
    library = distribution("sortedcontainers")
    sources = {str(file): file.read_binary() for file in library.files if file.suffix == ".py"}
    index.add("sortedcontainers", "2.4.0", sources)
    written = dict(FILE.findall((GUIDES / f"{guide}.md").read_text(encoding="utf-8")))
    game = write_files(tmp_path / "game", written | {"client/app.qml": APP})

    config, problems = check_config(files := shipped_files(game))
    assert [*problems, *python_problems(files, config.features)] == []
    assert not [note for note in simulate(game, games=2).notes if "free bot" not in note]
    [test] = game.glob("test_*.py")
    [function] = [each for name, each in runpy.run_path(test).items() if name.startswith("test_")]
    function()
