"""On a system without a sandbox of its own, nothing runs unconfined until someone agrees."""

import json
import sys
from contextlib import closing

import pytest

from launcher.client.errors import ClientError
from launcher.client.play.starting import pass_and_play
from launcher.client.servers.consents import Consents
from launcher.client.servers.servers import Servers
from launcher.client.storage.local_games import installed_games
from launcher.client.storage.profile import Profile
from launcher.packages.reader import read_package
from tests.support.commands import cavoke
from tests.support.confinement import fail_the_probe
from tests.support.made_games import game_files, program_files, write_files, write_zip

NOT_AGREED = 3
PLAYABLE = """
def legal_moves(state, seat): return ["go"]
def apply_move(state, seat, move, rng): return GameOver(state, [seat])
"""
# The view says which Python runs the rules.
TELLING = "import sys\ndef view(state, seat): return sys.platform\n" + PLAYABLE
PROGRAM = """#!/usr/bin/env python3
import json
print(json.dumps({"success": True, "is_terminal": False, "global_state": "0", "moves": [],
                  "players_state": ["program"]}))
"""
UNCONFINED = {
    "are an executable": program_files(PROGRAM, features=["legal_moves"]),
    "need the module pydantic": game_files("import pydantic\n" + TELLING),
}


@pytest.fixture(autouse=True)
def no_sandbox(monkeypatch):
    monkeypatch.setenv("CAVOKE_WEBASSEMBLY", "1")


@pytest.fixture
def first_view():
    with closing(Servers(Profile(None))) as servers:

        def first_view():
            connection = servers.local()
            [game] = [each for each in connection.api.list_games() if each.id == "made"]
            session = pass_and_play(connection, game, players=1)
            return connection.api.get_state(session.session_id).state

        yield first_view


def test_plain_rules_are_installed_unasked_and_run_in_webassembly(tmp_path, first_view):
    cavoke("install", write_zip(tmp_path / "game.zip", game_files(TELLING)), "--trust")
    assert first_view() == "wasi"
    assert Consents().names() == []


@pytest.mark.parametrize("reason", UNCONFINED)
def test_what_cannot_be_confined_is_installed_only_with_trust(tmp_path, first_view, reason):
    zipped = write_zip(tmp_path / "game.zip", UNCONFINED[reason])
    said = cavoke("install", zipped, "--yes", exit_code=NOT_AGREED)
    for words in (f"Made, from {zipped}", reason, "change or send away your files", "--trust"):
        assert words in said
    assert not installed_games().has("made")
    cavoke("install", zipped, "--trust")
    assert first_view() in (sys.platform, "program")

    # The answer was about those very files.
    write_zip(zipped, UNCONFINED[reason] | {"more.txt": ""})
    cavoke("install", zipped, exit_code=NOT_AGREED)


def test_a_zip_that_is_copied_among_the_installed_games_gets_no_trust(first_view):
    installed_games().folder.mkdir(parents=True)
    write_zip(installed_games().folder / "copied.zip", UNCONFINED["are an executable"])
    with pytest.raises(ClientError, match="cannot confine"):
        first_view()
    write_zip(installed_games().folder / "copied.zip", game_files(TELLING))
    assert first_view() == "wasi"


def test_a_game_that_the_release_installed_runs_natively(first_view):
    installed_games().folder.mkdir(parents=True)
    write_zip(installed_games().path_of("made"), game_files(TELLING))
    assert first_view() == sys.platform


@pytest.mark.parametrize("command", ["check", "simulate", "logic", "pack", "dev"])
def test_an_authors_tool_runs_nothing_unconfined_unasked(tmp_path, command):
    mark = tmp_path / "ran"
    rules = f"import pydantic\nopen({str(mark)!r}, 'w')\n{PLAYABLE}"
    folder = write_files(tmp_path / "game", game_files(rules))
    more = ["-o", tmp_path / "game.zip"] if command == "pack" else []
    assert "need the module pydantic" in cavoke(command, folder, *more, exit_code=NOT_AGREED)
    assert not mark.exists()


@pytest.mark.parametrize(
    ("rules", "flag", "where"),
    [
        ("", "--trust", "wasi"),
        ("", "--native", sys.platform),
        ("import pydantic", "--trust", sys.platform),
    ],
)
def test_trust_unconfines_only_what_must_be(tmp_path, rules, flag, where):
    telling = (
        f"{rules}\nimport sys\n{PLAYABLE}\ndef view(state, seat): raise ValueError(sys.platform)"
    )
    folder = write_files(tmp_path, game_files(telling))
    assert f"ValueError: {where}" in cavoke("simulate", folder, flag, exit_code=1)
    report = json.loads(cavoke("check", folder, flag, "--json", exit_code=1))
    assert f"ValueError: {where}" in report["problems"][0]["message"]
    assert not Consents().cover_rules(read_package(folder))


def test_a_window_that_fails_the_probe_is_not_opened_unasked(tmp_path, monkeypatch):
    fail_the_probe(monkeypatch, tmp_path)
    folder, picture = write_files(tmp_path / "game", game_files(PLAYABLE)), tmp_path / "game.png"
    said = cavoke("snapshot", folder, "-o", picture, exit_code=NOT_AGREED)
    assert "Made, from" in said and "read your files" in said and not picture.exists()
    cavoke("check", folder, exit_code=NOT_AGREED)
    cavoke("snapshot", folder, "-o", picture, "--trust")
    assert picture.exists()
