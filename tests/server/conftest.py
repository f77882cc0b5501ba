import json

import pytest

from tests.server.people import Person
from tests.server.several import TIMING, serving
from tests.support.sample_games import SECRETS_GAME, build_original_style_game, build_secrets_game
from tests.support.server_process import ServerProcess
from tests.support.tally_game import build_tally_games

# Anyone may move at any time, and the server ticks. The view lists all that happened.
FREE_FOR_ALL = """
import time
from launcher.rules import GameOver

def validate_settings(settings, seats): pass
def init_state(settings, seats, rng) -> dict: return {**settings, "log": []}
def view(state, seat): return state["log"]
def wake_after(state): return state["tick"] or None

def apply_move(state, seat, move, rng):
    while move == "hang":
        time.sleep(1)
    state["log"].append(move)
    return GameOver(state, [seat]) if move == "win" else state

def tick(state, rng):
    if state["broken"]:
        raise RuntimeError("broken")
    state["log"].append("tick")
    return state

def on_leave(state, seat, rng):
    state["log"].append(f"{seat} left")
    return {"go": state, "win": GameOver(state, [0])}.get(state["on_leave"])
"""


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    build_original_style_game(folder)
    build_secrets_game(folder)
    free = build_secrets_game(tmp_path_factory.mktemp("free")).rename(folder / "free")
    config = json.loads((SECRETS_GAME / "config.json").read_text())
    shown = build_secrets_game(tmp_path_factory.mktemp("open")).rename(folder / "open")
    (shown / "config.json").write_text(json.dumps(config | {"id": "open", "open_replay": True}))
    settings = {"tick": 0, "broken": False, "on_leave": "usual"}
    config.update(id="free", min_players=1, default_settings=settings)
    (free / "config.json").write_text(json.dumps(config))
    (free / "logic.py").write_text(FREE_FOR_ALL)
    return folder


def _shared_server(folder, games, database):
    timing = {"gather_seconds": 0.3, "bot_offer_seconds": 0.3, "restart_allowance_seconds": 0}
    limits = {"max_room_members": 6, "wrong_guesses_per_minute": 10_000, "anonymous_uploads": True}
    with ServerProcess(folder, [games], database=database, **timing, **limits) as process:
        yield process
    assert "Traceback" not in process.log


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory, games):
    yield from _shared_server(tmp_path_factory.mktemp("server"), games, None)


@pytest.fixture(scope="session")
def postgresql_server(tmp_path_factory, games, postgres):
    yield from _shared_server(tmp_path_factory.mktemp("server"), games, postgres.new_database())


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request):
    return request.getfixturevalue(f"{request.param}_server")


@pytest.fixture(scope="session")
def doors(tmp_path_factory, games, new_database):
    """Two ways into one server: its only process on SQLite, or two processes on PostgreSQL."""
    databases = [database] * 2 if (database := new_database()) else [None]
    timing = {"grace_seconds": 600, "restart_allowance_seconds": 0, "bot_offer_seconds": 0}
    folders = [games, build_tally_games(tmp_path_factory.mktemp("tally"))]
    with serving(tmp_path_factory, folders, databases, **timing) as servers:
        yield servers[0], servers[-1]


@pytest.fixture(scope="module")
def pair(tmp_path_factory, games, postgres):
    with serving(tmp_path_factory, [games], [postgres.new_database()] * 2, **TIMING) as servers:
        yield servers


@pytest.fixture
def trio(doors):
    """Ann, Ben and Cy. Ben comes in by the other door."""
    return [Person(doors[number % 2], name) for number, name in enumerate(["Ann", "Ben", "Cy"])]


@pytest.fixture
def own_server(tmp_path, games):
    """Starts a server that the test may tune, kill and restart."""
    started = []

    def start(folders=(games,), **options):
        started.append(ServerProcess(tmp_path / "server", folders, **options).start())
        return started[-1]

    yield start
    for process in started:
        process.stop()
        assert "Traceback" not in process.log


@pytest.fixture
def ann(server):
    return Person(server, "Ann")


@pytest.fixture
def ben(server):
    return Person(server, "Ben")


@pytest.fixture
def cy(server):
    return Person(server, "Cy")
