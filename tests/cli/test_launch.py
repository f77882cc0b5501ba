import os
import subprocess
import sys
from contextlib import closing, contextmanager
from tempfile import TemporaryFile

import psutil
import pytest

from launcher import __version__
from launcher.client.play import starting
from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from tests.support.children import children_of
from tests.support.interrupting import interrupt
from tests.support.sample_games import SECRETS_GAME
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

COMMAND = [sys.executable, "-m", "launcher"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as running:
        yield running


def cavoke(*arguments, **environment):
    return subprocess.run(
        [*COMMAND, *arguments], capture_output=True, encoding="utf-8", env=os.environ | environment
    )


@contextmanager
def until_ctrl_c(*arguments):
    """It must then end quietly, with its game windows, never having imported the server."""
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments]
    with TemporaryFile("w+") as output, subprocess.Popen(command, stderr=output) as launcher:
        try:
            yield
            windows = wait_for(
                lambda: children_of(launcher.pid, "window"), "a game window's process"
            )
            interrupt(launcher)
            assert launcher.wait(30) == 0
        finally:
            launcher.kill()
        assert psutil.wait_procs(windows, 30)[1] == []
        output.seek(0)
        lines = output.read().splitlines()
    imported = {line.split("|")[-1].strip() for line in lines if line.startswith("import time")}
    assert "launcher.desktop.models" in imported
    assert not imported & {"fastapi", "sqlalchemy"}
    assert [line for line in lines if not line.startswith(("import time", "This plugin"))] == []


def test_version():
    assert cavoke("--version").stdout == f"Cavoke Launcher {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_without_a_display_it_says_so():
    done = cavoke(QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="")
    assert done.returncode == 1
    assert "display" in done.stderr.lower()


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["play", "shogi"], "no game, folder or zip called 'shogi'"),
        (["play", "~nobody-at-all/" + "x" * 300], "no game, folder or zip"),
        (["play", str(SECRETS_GAME)], "Leave out --server"),
        (["join", "12"], "six characters"),
    ],
)
def test_a_mistake_ends_with_its_reason(server, arguments, reason):
    done = cavoke(*arguments, "--server", server.url)
    assert done.returncode == 1
    assert reason in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_play_refuses_a_broken_folder_and_starts_a_sound_one(tmp_path):
    with closing(Servers(Profile("ann"))) as servers:
        api = servers.local().api
        (tmp_path / "config.json").write_text("{")
        done = cavoke("play", str(tmp_path))
        assert done.returncode == 1
        assert "config.json" in done.stderr

        with until_ctrl_c("--profile", "ann", "play", str(SECRETS_GAME)):
            [session] = wait_for(lambda: api.my_activity().running, "the game to start", 60)
    assert session.game_id == "secrets"
    assert [player.is_bot for player in session.players][:2] == [False, True]


def test_join_takes_a_seat_by_a_spaced_code(server):
    Profile("bob").set_display_name("Bob")
    with closing(Connection.open(server.url, Profile("ann"))) as ann:
        room = starting.open_room(ann, ann.api.get_game("tictactoe"))
        code = room.invite_code
        with until_ctrl_c("join", code[:3], code[3:], "--server", server.url, "--profile", "bob"):
            [bob] = wait_for(lambda: ann.api.get_session(room.session_id).players[1:], "Bob", 60)
    assert bob.user.display_name == "Bob"
