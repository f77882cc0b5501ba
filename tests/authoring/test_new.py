import json
import os
import runpy
import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from launcher.authoring.check import check_package
from launcher.authoring.new import id_for
from launcher.packages.config import parse_config
from launcher.packages.reader import read_package
from tests.games.playing import Visitor
from tests.support.commands import cavoke
from tests.support.driven_table import driven_tables  # noqa: F401
from tests.support.server_process import ServerProcess


def test_a_new_game_passes_its_test_and_is_played_against_the_bot(tmp_path, driven_tables):  # noqa: F811
    folder = tmp_path / "Stones & more"
    assert "cavoke play" in cavoke("new", folder)
    runpy.run_path(str(folder / "test_stones_more.py"))[
        "test_bots_play_whole_games_and_find_no_fault"
    ]()

    with ServerProcess(tmp_path / "server", games=[folder]) as server:
        ann = Visitor(server.url, "Ann", driven_tables)
        try:
            game = ann.play_bots("stones-more", settings={"rows": 2})
            game.table.wait_for("caption", "text", "Take stones from one row")
            # Leaving two rows alike wins, whatever the bot does.
            with game.moving():
                game.table.press("Down", "Down", "Right", "Right", "Space")
            while game.wait_for_moves():
                rows = game.view["rows"]
                row = rows.index(max(rows))
                game.table.wait_for(f"stone{1 - row}{min(rows)}", "present", False)
                if min(rows) == 0:
                    # The cursor does not go to the emptied row.
                    game.table.press(*(("Down", "Up") if row else ("Up", "Down")), "Left", "Left")
                    game.table.wait_for("caption", "text", f"Take {max(rows)}")
                with game.moving():
                    game.table.click(f"stone{row}{min(rows)}")
            game.table.wait_for("caption", "text", "You win")
        finally:
            ann.leave()


def test_the_templates_pass_their_tests_side_by_side(tmp_path):
    for template in ("board", "cards", "dice"):
        cavoke("new", tmp_path / template, "--template", template)
        assert check_package(tmp_path / template) == []
        for test in (tmp_path / template).glob("test_*.py"):
            test.write_text(test.read_text().replace("20", "1"))
    alone = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q"]
    done = subprocess.run(command, cwd=tmp_path, env=alone, capture_output=True, text=True)
    assert "3 passed" in done.stdout, done.stdout


@given(st.text())
@example("-" * 9)
@example("a" * 59 + " b" * 40)
@example("İ ﷺ")
def test_any_folder_name_gives_a_valid_id(name):
    config = json.dumps({"id": id_for(name), "players_num": 2})
    assert parse_config(config.encode()).id == id_for(name)


@pytest.mark.parametrize(
    ("name", "game_id", "title"),
    [
        ("my_game", "my-game", "My game"),
        ("Шашки (2)", "шашки-2", "Шашки (2)"),
        ("tictactoe", "my-tictactoe", "Tictactoe"),
    ],
)
def test_the_current_folder_names_the_game(tmp_path, monkeypatch, name, game_id, title):
    (tmp_path / name / ".git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / name)
    cavoke("new", ".")
    info = read_package(tmp_path / name).info
    assert (info.id, info.display_name) == (game_id, title)


def test_nothing_is_overwritten(tmp_path):
    mine = tmp_path / "Logic.py"
    mine.write_text("mine")
    assert "already has Logic.py" in cavoke("new", tmp_path, exit_code=1)
    assert "is a file" in cavoke("new", mine, exit_code=1)
    assert list(tmp_path.iterdir()) == [mine]
    assert mine.read_text() == "mine"
