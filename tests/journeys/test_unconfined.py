"""Adding games on a system without a sandbox of its own."""

import pytest
from filelock import FileLock

from launcher.sandbox import webassembly
from launcher.system.files import write_atomically
from tests.journeys.test_installing import drop
from tests.support.made_games import game_files, write_zip

SHOWING = """
import QtQuick
Text { text: "Run by " + cavoke.view.python }
"""
TELLING = """
import sys
def view(state, seat): return {"python": "WebAssembly" if sys.platform == "wasi" else "this system"}
def legal_moves(state, seat): return []
"""


@pytest.fixture(autouse=True)
def no_sandbox(monkeypatch):
    monkeypatch.setenv("CAVOKE_WEBASSEMBLY", "1")


def test_the_sandbox_is_made_at_the_first_install_in_plain_sight(launchers, tmp_path, monkeypatch):
    webassembly.make_runtime()
    made = webassembly.runtime_file().read_bytes()
    monkeypatch.setenv(webassembly.FOLDER, str(tmp_path))
    ann = launchers("Ann")
    # As if another process were at it, since compiling it again would take half a minute.
    with FileLock(tmp_path / "making.lock"):
        drop(ann, write_zip(tmp_path / "a.zip", game_files(TELLING) | {"client/app.qml": SHOWING}))
        ann.click("confirm")
        ann.wait_for_text("Making the sandbox")
        write_atomically(webassembly.runtime_file(), made)
    ann.click("play-made")
    ann.table().wait_for_text("Run by WebAssembly")
    ann.wait_until_gone("preparingBanner")


def test_rules_that_need_native_code_wait_for_a_second_yes(launchers, tmp_path):
    files = game_files("import pydantic" + TELLING) | {"client/app.qml": SHOWING}
    zipped = write_zip(tmp_path / "game.zip", files)
    ann = launchers("Ann")
    for answer in ("decline", "confirm"):
        assert not list(ann.home.glob("data/games/*"))
        drop(ann, zipped)
        ann.click("confirm")
        for words in ("Run Made unconfined?", str(zipped), "need the module pydantic"):
            ann.wait_for_text(words)
        ann.click(answer)
    ann.click("play-made")
    ann.table().wait_for_text("Run by this system")
