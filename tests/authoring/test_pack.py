import io
import json
import os
import re
import subprocess
import sys
import zipfile

import pytest

from launcher.authoring.new import create_game
from launcher.authoring.pack import pack_zip, write_pack
from launcher.authoring.pack_original import pack_original
from launcher.authoring.scenario import save_scenario
from launcher.packages.errors import PackageError
from launcher.packages.reader import read_package
from launcher.protocol.scenario import Scenario
from tests.authoring.problems import assert_named
from tests.support.commands import cavoke
from tests.support.direct_rules import DirectRules
from tests.support.made_games import game_files, write_files
from tests.support.sample_games import build_original_style_game


def names_in(content):
    return zipfile.ZipFile(io.BytesIO(content)).namelist()


def ask(folder, command, **argument):
    """As the original's server does, with a Python that can import nothing of ours."""
    run = subprocess.run(
        [sys.executable, "-I", "-S", "logic"],
        input=f"{command} {json.dumps(argument)}".encode(),
        cwd=folder,
        capture_output=True,
    )
    assert run.returncode == 0, run.stderr
    # The most that the original's server reads.
    assert len(run.stdout) <= 8192
    return json.loads(run.stdout)


def test_junk_and_dates_do_not_change_the_zip(tmp_path):
    files = game_files() | {"scenarios/desert.json": '{"steps": 1}', "contest.py": ""}
    clean = pack_zip(write_files(tmp_path / "clean", files))
    assert names_in(clean) == sorted(files)

    junk = ".git/HEAD __pycache__/a.pyc tests/a.txt test_a.py conftest.py client/tst_a.qml"
    junk += " logic.py~ logic.py.orig client.zip client/.DS_Store"
    used = write_files(tmp_path / "used", dict.fromkeys(junk.split(), "") | files)
    os.utime(used / "logic.py", (0, 0))
    (used / "logic.py").chmod(0o700)
    save_scenario(Scenario(game_id="made", seed="1", seats=[0]), used / "client" / "odd.json")
    (used / "typed.json").write_text('{"seed": 1, "seats": [0], "steps": [],} // By hand.')
    write_pack(used, used / "earlier.zip")
    pack_original(used, used / "dist" / "made")
    assert pack_zip(used) == clean
    assert pack_zip(used / "earlier.zip") == clean


def test_a_game_with_errors_is_not_packed(tmp_path):
    write_files(tmp_path, {"config.json": "{}"})
    assert "Mend the errors" in cavoke("pack", tmp_path, "-o", tmp_path / "a.zip", exit_code=1)
    assert not (tmp_path / "a.zip").exists()


def test_only_an_earlier_zip_is_replaced(tmp_path):
    game = build_original_style_game(tmp_path)
    before = read_package(game).content_hash
    for output in (game, game / "config.json", game / "client.zip"):
        with pytest.raises(PackageError, match=r"in the way|being packed"):
            write_pack(game, output)
    with pytest.raises(PackageError, match="in the way"):
        pack_original(game, game)
    for _ in range(2):
        write_pack(game, tmp_path / "race.zip")
    assert (
        read_package(game).content_hash
        == read_package(tmp_path / "race.zip").content_hash
        == before
    )


def test_python_rules_become_the_originals_executable(tmp_path):
    create_game(tmp_path / "stones")
    out = tmp_path / "out"
    printed = cavoke("pack", tmp_path / "stones", "-o", out, "--format", "cavoke")
    assert set(re.findall(r"\[([\w-]+)\]", printed)) == {"original"}, "The new game must be sound."
    assert "lacks the module Cavoke" in printed
    assert "lacks cavoke.view" in printed
    assert os.access(out / "logic", os.X_OK)
    assert names_in((out / "client.zip").read_bytes()) == ["client/Stone.qml", "client/app.qml"]
    config = json.loads((out / "config.json").read_bytes())
    assert (config["role_names"], config["app_type"], config["url"]) == (
        ["Player 1", "Player 2"],
        "LOCAL",
        "",
    )

    refusal = ask(out, "VALIDATE", settings={}, occupied_positions=[0])
    assert refusal == {"success": False, "message": "This game needs two players."}
    game = ask(out, "INIT", settings={"rows": 2}, occupied_positions=[0, 1])
    refused = ask(out, "MOVE", player_id=1, move="0 1", global_state=game["global_state"])
    assert refused == game | {"refusal": "It is not your turn."}
    for seat, move in enumerate(["0 2", "1 3"]):
        game = ask(out, "MOVE", player_id=seat, move=move, global_state=game["global_state"])
    assert (game["is_terminal"], game["winners"]) == (True, [1])
    assert json.loads(game["players_state"][0]) == {"rows": [0, 0], "to_move": 0}


def test_the_executable_keeps_state_and_views_as_our_server_does(tmp_path):
    rules = """
    import dataclasses, enum
    class Suit(enum.Enum): HEARTS = "♥"
    @dataclasses.dataclass
    class State:
        grid: list[list[int]]
        hands: dict[Suit, set[int]]
    def init_state(settings, seats, rng) -> State: return State([[0]] * 2, {Suit.HEARTS: {1}})
    def apply_move(state, seat, move, rng):
        print("chatter")
        state.grid[0][0] = 5
        return state
    """
    folder = write_files(tmp_path / "game", game_files(rules))
    pack_original(folder, tmp_path / "out")
    start = ask(tmp_path / "out", "INIT", settings={}, occupied_positions=[0, 2])
    theirs = ask(tmp_path / "out", "MOVE", player_id=0, move="", global_state=start["global_state"])
    ours = DirectRules.from_folder(folder)
    assert (
        theirs["players_state"]
        == ours.move(ours.start({}, [0, 2], 0).state, [0, 2], 0, "", 0).views
    )


def test_without_validate_settings_the_config_says_how_few_may_play(tmp_path):
    create_game(game := tmp_path / "stones")
    rules = (game / "logic.py").read_text()
    (game / "logic.py").write_text(rules.replace("def validate_settings", "def _unused"))
    assert read_package(game).info.min_players == 2
    cavoke("pack", game, "-o", out := tmp_path / "out", "--format", "cavoke")
    answers = [ask(out, "VALIDATE", settings={}, occupied_positions=s) for s in ([0], [0, 1])]
    assert [answer["success"] for answer in answers] == [False, True]


def test_what_the_original_lacks_is_named(tmp_path):
    rules = """def tick(state, rng): import pydantic\ndef wake_after(state): pass
def view(state, seat): return "long" * 700"""
    assert_named(
        pack_original(
            write_files(tmp_path / "game", game_files(rules)), tmp_path / "out", native=True
        ),
        ("client/app.qml:1: warning", "original", "Qt 6"),
        ("logic.py:7: warning", "original", "need pydantic"),
        ("logic.py: warning", "original", "fails above 8,192"),
        ("warning", "original", "no ticks"),
    )
    files = game_files("def init_state(settings, seats, rng): return lambda: 0")
    problems = pack_original(write_files(tmp_path / "odd", files), tmp_path / "odd-out")
    assert "did not start a game" in problems[-1].message


def test_an_original_style_game_is_written_as_it_was(tmp_path):
    game = build_original_style_game(tmp_path)
    assert pack_original(game, tmp_path / "out") == []
    assert read_package(tmp_path / "out").info == read_package(game).info
    assert (tmp_path / "out" / "logic").read_bytes() == (game / "logic").read_bytes()
