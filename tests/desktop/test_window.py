"""The launcher's window against servers that are slow, silent or odd."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from launcher.client.errors import Unreachable
from launcher.client.local_server import LocalServer
from tests.support.driven_launcher import OFFSCREEN_NOISE, launchers  # noqa: F401
from tests.support.driven_table import driven_tables  # noqa: F401
from tests.support.original_server import OriginalServer

pytestmark = OFFSCREEN_NOISE


@pytest.fixture
def ann(launchers, monkeypatch):  # noqa: F811
    """A launcher whose local server starts only to fail, when `ann.fail_server()` is called."""
    over = threading.Event()

    def never_start(_):
        over.wait(60)
        raise Unreachable("The disk is full.")

    monkeypatch.setattr(LocalServer, "current_run", never_start)
    launcher = launchers("Ann")
    launcher.fail_server = over.set
    yield launcher
    over.set()


class HeldServer(OriginalServer):
    """Answers the routes that end in `held` only once `released` is set."""

    def __init__(self, held):
        super().__init__()
        self.held = held
        self.asked, self.released = threading.Event(), threading.Event()

    def _answer(self, request):
        if request.path.endswith(self.held):
            self.asked.set()
            self.released.wait(30)
        return super()._answer(request)


def add_server(launcher, address):
    launcher.click("nav-servers")
    launcher.fill("serverAddress", address)
    launcher.click("addServer")


def test_the_catalog_shows_and_searches_before_the_local_server_answers(ann):
    ann.wait_for("game-tictactoe")
    ann.fill("search", "TOE tictac")
    assert ann.models.catalog.shown["games"].rowCount() == 1
    ann.fill("search", "no such thing")
    ann.wait_for_text("No game matches")
    ann.press(Qt.Key_Escape)
    ann.click("game-tictactoe")
    ann.wait_for_text("<strong>", "howToPlay")

    ann.click("computer")
    ann.fail_server()
    ann.wait_for_text("The disk is full.", "startProblem")
    ann.click("back")
    ann.wait_for_text("The disk is full.", "unreachable")


def test_servers_are_added_remembered_and_removed(ann):
    add_server(ann, "not an address")
    ann.wait_for_text("is not a server address", "addProblem")
    with OriginalServer() as server:
        add_server(ann, server.url)
        ann.wait_for_text("on an original server")
        ann.close()
        ann.open().wait_for_text("on an original server")

    ann.click("nav-servers")
    ann.wait_for_text("Not answering", "server")
    ann.click("removeServer")
    ann.wait(lambda: not ann.servers.profile.servers, "the server to be forgotten")
    assert len(ann.find_all("server")) == 1


def test_a_late_answer_from_a_server_that_was_left_is_dropped(ann):
    with HeldServer("/games/list") as server:
        add_server(ann, server.url)
        ann.wait_for_text("Fetching the games")
        ann.wait(server.asked.is_set)
        request = ann.models.server_list._connecting._threads[-1]
        ann.choose("serverChooser", "This computer")
        server.released.set()
        ann.wait(lambda: not request.is_alive(), "the late answer")
        ann.click("game-tictactoe")
        ann.wait_for("host")
        assert ann.models.server_list.connection is None


def test_a_download_can_be_cancelled(launchers):  # noqa: F811
    with HeldServer("/get_client") as server:
        ann, bob = launchers("Ann", server), launchers("Bob", server)
        bob.join(ann.open_room())
        ann.click("start")
        ann.wait(server.asked.is_set, "the download to begin")
        ann.click("tableNotice/dismiss")
        ann.wait_for_text("Reopen", "showGame")
        assert not ann.find("tableNotice")
        server.released.set()


def test_settings_apply_at_once_and_are_remembered(ann):
    ann.click("nav-settings")
    ann.click("theme/option", "Dark")
    assert ann.window.color().lightness() < 50
    ann.click("volume")
    ann.click("sound")
    ann.click("reducedMotion")
    ann.close()

    chosen = ann.open().servers.profile.preferences
    assert (chosen.volume, chosen.muted, chosen.reduced_motion) == (0.5, True, True)
    assert chosen.window_size == (800, 600)
    assert ann.window.color().lightness() < 50


def test_a_game_is_set_up_by_keyboard_alone(ann):
    ann.wait_for("game-tictactoe")
    ann.tab_to(ann.find("game-tictactoe"))
    ann.press(Qt.Key_Return)
    ann.tab_to(ann.wait_for("preset"))
    for key in (Qt.Key_Space, Qt.Key_Down, Qt.Key_Return):
        ann.press(key)
    ann.wait_for_text("5", "setting-board_size")
    assert "Big board" in ann.texts("preset")


@pytest.mark.parametrize("page", ["catalog", "join", "servers", "settings", "profile"])
def test_every_control_has_a_name_and_lies_within_the_window(ann, page):
    ann.wait_for("game-tictactoe")
    ann.click(f"nav-{page}")
    QAccessible.setActive(True)
    try:
        controls = ann.controls()
        assert len(controls) > 5
        for control in controls:
            name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Name)
            bounds = control.mapRectToScene(control.boundingRect())
            assert name, control
            assert 0 <= bounds.left() < bounds.right() <= ann.window.width(), name
    finally:
        QAccessible.setActive(False)
