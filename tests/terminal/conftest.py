import json
import shutil
from contextlib import closing

import pytest

from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import Profile
from tests.support.sample_games import build_secrets_game
from tests.support.server_process import ServerProcess

_UNRULY = """
STEER = "\\x1b]0;owned\\x07\\x1b[2J\\x9b31m\\u202e\\r"
def view_text(seen): return f"before{STEER}after [red]x[/red] " + "".join(f"\\nrow {n}" for n in range(40))
def legal_moves(state, seat): return [f"go{STEER}"] if seat == turn(state) else []
def apply_move(state, seat, move, rng): raise IllegalMove(f"no{STEER}way")
"""  # noqa: E501
# With no legal moves there is no bot, so one person holds every seat.
_HOT_SEAT = """
def view_text(seen): return seen["secret"]
"""


_BOT = "def bot_move(view, legal_moves, level, rng): return None"


def _variant(secrets, name, change, **more):
    folder = shutil.copytree(secrets, secrets.with_name(name))
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"id": name} | more))
    (folder / "logic.py").write_text(change((folder / "logic.py").read_text()))
    return folder


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Beside the bundled games: `secrets`, which has no text view, and variants that do."""
    games = tmp_path_factory.mktemp("games")
    secrets = build_secrets_game(games)
    _variant(secrets, "hot-seat", lambda logic: logic.replace("legal_moves", "moves") + _HOT_SEAT)
    _variant(secrets, "levels", lambda logic: logic + _HOT_SEAT + _BOT, bot_levels=["Very Hard"])
    unruly = _variant(secrets, "unruly", lambda logic: logic + _UNRULY)
    (unruly / "how-to-play.md").write_text("Read &#27;[2J [this](http://x.invalid) \x1b[5m on")
    with ServerProcess(tmp_path_factory.mktemp("server"), [games]) as running:
        yield running


@pytest.fixture
def ann(server):
    """A friend, connected as the launcher connects."""
    Profile("ann").set_display_name("Ann")
    Profile().set_display_name("Bob")
    with closing(Connection.open(server.url, Profile("ann"))) as connection:
        yield connection
