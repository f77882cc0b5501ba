"""`cavoke play PATH` on a system without a sandbox of its own."""

import subprocess
import sys

import pytest

from tests.support.made_games import game_files, write_files

RULES = """
import sys
def legal_moves(state, seat): return ["go"]
def view_text(view): return f"Run on {sys.platform}."
"""


def play(folder, *flags):
    command = [sys.executable, "-m", "launcher", "play", str(folder), "--terminal", *flags]
    run = subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=150)
    return run.returncode, run.stdout + run.stderr


@pytest.fixture(autouse=True)
def no_sandbox(monkeypatch):
    monkeypatch.setenv("CAVOKE_WEBASSEMBLY", "1")


@pytest.mark.parametrize(("flags", "platform"), [([], "wasi"), (["--native"], sys.platform)])
def test_an_author_can_ask_for_their_folder_to_run_natively(tmp_path, flags, platform):
    folder = write_files(tmp_path, game_files(RULES, players_num=1))
    assert f"Run on {platform}." in play(folder, *flags)[1]


def test_the_agreement_lasts_for_those_very_rules(tmp_path):
    folder = write_files(tmp_path, game_files("import pydantic" + RULES, players_num=1))
    exit_code, said = play(folder)
    assert exit_code == 3 and "add --trust" in said
    for flags in (["--trust"], []):
        assert f"Run on {sys.platform}." in play(folder, *flags)[1]
