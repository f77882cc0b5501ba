import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent

from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from launcher.desktop import links, opening
from launcher.desktop.first_screen import FirstScreen
from launcher.desktop.frame import Frame
from launcher.desktop.game_page import GamePage
from launcher.desktop.local_list import local_infos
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


@contextmanager
def first_screen(ann):
    """Yields what makes the launcher ready. Until then only the stand-ins answer."""
    frame, opened = Frame("default"), []
    ann.window = frame.window
    frame.window.grabWindow()

    def complete():
        opened.append(LauncherWindow(Servers(Profile()), "", frame, local_infos()))
        return opened[0].models

    try:
        yield complete
    finally:
        opened[0].close() if opened else frame.discard()


def test_pages_and_search_answer_before_the_launcher_is_ready_and_then_stay(ann):
    with first_screen(ann) as complete:
        assert ann.window.color().lightness() < 50
        ann.click("filters")
        ann.fill("search", "LANDLORD")
        ann.wait(lambda: "Last Card" not in ann.texts())
        ann.click("nav-friends")
        ann.wait_until_gone("search")
        ann.click("nav-catalog")
        ann.click("game-doudizhu")
        ann.wait_for_text("landlord", "howToPlay")
        early, button = ann.texts(), ann.find("computer")

        models = complete()
        ann.wait_for("facts")
        assert ann.find("computer") is button
        assert set(early) <= set(ann.texts())
        assert models.catalog.shown["query"] == "LANDLORD"


def test_play_shows_at_once_that_it_has_begun_and_starts_one_game(ann, monkeypatch):
    started = []
    monkeypatch.setattr(
        GamePage, "_start", lambda page, mode: started.append((page.shown["gameId"], mode))
    )
    with first_screen(ann) as complete:
        ann.click("play-chess")
        assert ann.find("play-chess").property("busy")
        ann.click("play-bingo")
        complete()
    assert started == [("chess", "computer")]


def test_hosting_from_an_early_page_asks_for_a_name(ann, monkeypatch):
    monkeypatch.setattr(Profile, "has_made_up_name", True)
    with first_screen(ann) as complete:
        ann.click("game-chess")
        ann.click("host")
        complete()
        ann.wait_for("firstName")


def test_a_remembered_game_that_has_gone_leads_back_to_the_catalog(ann):
    first = FirstScreen.recall("default")
    first.cards[0]["id"], first.games["gone"] = "gone", first.games["bingo"]
    first.keep("default")
    with first_screen(ann) as complete:
        ann.click("game-gone")
        ann.click("computer")
        models = complete()
        ann.wait_for("game-bingo")
        assert not models.game.shown["starting"]


def test_the_link_that_starts_the_app_on_macos_waits_for_the_launcher(ann, qapp, monkeypatch):
    frame, opened = Frame("default"), []

    def complete(games):
        opened.append(LauncherWindow(Servers(Profile()), "", frame, games))
        opened.append(links.Links(opened[0].models, Profile()))

    for module in (opening, links):
        monkeypatch.setattr(module, "sys", SimpleNamespace(**vars(sys) | {"platform": "darwin"}))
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
    code = "import sys, launcher.cli.opening, launcher.desktop.application"
    code += ", launcher.client.libraries.search; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "launcher.desktop.frame" in imported
    assert not {"pydantic", "requests", "typer"} & set(imported)
