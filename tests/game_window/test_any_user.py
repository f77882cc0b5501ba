"""Confinement as root and as an ordinary user, and on a real X server with OpenGL."""

import base64
import os
import queue
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest
from PySide6.QtGui import QImage

from launcher.protocol.table import GameFrame
from launcher.protocol.window import Open, Picture, PlayMove, Show
from launcher.system.children import child_command
from launcher.windowing import process
from tests.support.children import start_windows_with
from tests.support.confinement import needs_confinement

TESTS = Path(__file__).parents[1]
AS_NOBODY = [sys.executable, "-P", str(TESTS / "support" / "as_nobody.py")]
GAME = """import QtQuick
import QtQuick.Effects
Rectangle { width: 80; height: 40; color: "black"
    Rectangle { id: white; width: 40; height: 40; visible: false }
    MultiEffect { width: 40; height: 40; source: white; colorization: 1; colorizationColor: "red" }
    Text { id: narrow; text: "iiii"; visible: false }
    Text { id: wide; x: 40; text: "WWWW"; color: "white"; font: narrow.font }
    Component.onCompleted: grabToImage(picture => cavoke.sendMove(JSON.stringify({
        letters: wide.width > 2 * narrow.width, wrote: picture.saveToFile("TARGET") })))
}"""


def skip_unless_nobody_can_run():
    if os.getuid() != 0:
        pytest.skip("the other case is already an ordinary user's")
    if subprocess.run([*AS_NOBODY, sys.executable, "-Pc", "import launcher"]).returncode:
        pytest.skip("only root can read this Python or this checkout")


@needs_confinement
def test_the_misbehaving_game_and_rules_get_no_further_for_an_ordinary_user():
    skip_unless_nobody_can_run()
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o777)
        chosen = "(every_place and not unguarded) or (reach_nothing and not off)"
        command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-k", chosen]
        command += ["game_window/test_misbehaving_game.py", "rules/test_misbehaving_rules.py"]
        done = subprocess.run(
            [*AS_NOBODY, *command],
            cwd=TESTS,
            env=os.environ | {"HOME": home, "TMPDIR": home},
            capture_output=True,
            text=True,
        )
    assert (done.returncode, " 6 passed" in done.stdout) == (0, True), done.stdout + done.stderr


@needs_confinement
@pytest.mark.parametrize("user", ["this user", "nobody"])
def test_a_confined_window_has_fonts_and_graphics(display, monkeypatch, user):
    if user == "nobody":
        skip_unless_nobody_can_run()
        start_windows_with(monkeypatch, lambda name: AS_NOBODY + child_command(name))
    heard = queue.SimpleQueue()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        Path(folder, "app.qml").write_text(GAME.replace("TARGET", f"{folder}/written.png"))
        desktop = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "QT_QUICK_BACKEND": ""}
        window = process.WindowProcess({**desktop, "HOME": folder})
        try:
            window.listen(heard.put, heard.put)
            window.send(Open(folder, snapshot_size=[]))
            window.send(Show(game=GameFrame("", "", 0)))
            # Each comes from a frame of its own, so either may be first.
            said = {type(each): each for each in (heard.get(timeout=80) for _ in range(2))}
            assert said.keys() == {PlayMove, Picture}, window.last_output
            assert psutil.Process(window.pid).uids().real == (
                65534 if user == "nobody" else os.getuid()
            )
        finally:
            window.stop()
    assert said[PlayMove].move == '{"letters":true,"wrote":false}'
    image = QImage.fromData(base64.b64decode(said[Picture].png_base64))
    # Drawing in software would leave the effect out.
    assert image.pixelColor(20, 20).getRgb()[:3] == pytest.approx((255, 0, 0), abs=8)
    assert any(image.pixelColor(x, 8).green() > 128 for x in range(40, 80))
