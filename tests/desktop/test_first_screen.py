import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPointF, Qt, QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest

from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from launcher.desktop import links, opening
from launcher.desktop.first_screen import FirstScreen
from launcher.desktop.frame import Frame
from launcher.desktop.opening import Opening
from launcher.desktop.window import LauncherWindow
from launcher.system.folders import BUNDLED_GAMES, cache_folder
from tests.support.driven_launcher import OFFSCREEN_NOISE, launchers  # noqa: F401
from tests.support.driven_table import driven_tables  # noqa: F401

pytestmark = OFFSCREEN_NOISE


@pytest.fixture
def ann(launchers, no_local_server):  # noqa: F811
    """Has used the launcher once, in the dark theme, and closed it."""
    launcher = launchers("Ann")
    launcher.wait_for("game-tictactoe")
    launcher.models.preferences.setTheme("dark")
    launcher.models.catalog.search("bingo")
    launcher.close()
    return launcher


def test_the_catalog_is_drawn_as_it_was_and_a_click_in_its_first_frame_counts(ann):
    frame, opened = Frame(FirstScreen.recall("default")), []
    Opening(
        frame, lambda games: opened.append(LauncherWindow(Servers(Profile()), "", frame, games))
    )
    ann.window = frame.window
    frame.window.grabWindow()
    assert frame.window.color().lightness() < 50
    assert "Last Card" in ann.texts() and not opened

    point = ann.find("game-doudizhu").mapToScene(QPointF(40, 40)).toPoint()
    QTest.mouseClick(frame.window, Qt.LeftButton, Qt.NoModifier, point)
    try:
        ann.wait_for_text("landlord", "howToPlay")
    finally:
        opened[0].close()


def test_the_link_that_starts_the_app_on_macos_waits_for_the_launcher(ann, qapp, monkeypatch):
    frame, opened = Frame(FirstScreen.recall("default")), []

    def complete(games):
        opened.append(LauncherWindow(Servers(Profile()), "", frame, games))
        opened.append(links.Links(opened[0].models, Profile()))

    for module in (opening, links):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="darwin"))
    Opening(frame, complete)
    qapp.sendEvent(qapp, QFileOpenEvent(QUrl("cavoke://games.example/123456?tls=1")))
    ann.window = frame.window
    assert not opened
    try:
        ann.wait_for_text("room 123 456 on games.example")
    finally:
        qapp.removeEventFilter(opened[1])
        opened[0].close()


def test_a_damaged_memory_or_another_profiles_is_ignored(ann):
    assert len(FirstScreen.recall("default").cards) == len(
        list(BUNDLED_GAMES.glob("*/config.json"))
    )
    assert FirstScreen.recall("someone else") == FirstScreen()
    [path] = cache_folder().glob("first-screen-*")
    path.write_bytes(path.read_bytes()[:-9])
    assert FirstScreen.recall("default") == FirstScreen()


def test_nothing_slow_is_imported_on_the_way_to_it():
    code = "import sys, launcher.cli.opening, launcher.desktop.application; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "launcher.desktop.frame" in imported
    assert not {"pydantic", "requests", "typer"} & set(imported)
