"""The servers under test, each a real process on loopback, behind one interface."""

import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

from tests.benchmarks.load.players import BoardgamePlayer, CavokePlayer, ColyseusPlayer, LoadFailed
from tests.support.postgres import Postgres, programs_folder
from tests.support.roomy import ROOMY
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

BUILD = Path(__file__).parents[3] / "build"


class Http(HTTPConnection):
    """Far lighter than `requests`, which would take the server's share of a small machine."""

    def __init__(self, port):
        super().__init__("127.0.0.1", port, timeout=120)

    def call(self, method, path, body=None, token=""):
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        self.request(method, path, body and json.dumps(body).encode(), headers)
        response = self.getresponse()
        content = response.read()
        if response.status != 200:
            raise LoadFailed(f"{path}: {response.status} {content[:300]}")
        return json.loads(content or "null")


@dataclass
class Cavoke:
    ports: list[int]
    # The server's processes, and its database's.
    pids: list[int]
    name = "cavoke"
    player = CavokePlayer
    # Otherwise games are set up by `new_game`, as the original's clients do it.
    starts_live = True
    # By then it has begun to pack the games that have ended.
    seconds_until_tidying = 1.3

    def sign_up(self, http, *players):
        for player in players:
            player.token = http.call("POST", "/auth/guest")["token"]

    def new_game(self, http, host, *guests, game="tictactoe"):
        session = http.call("POST", f"/sessions/create?game_id={game}", token=host.token)
        for guest in guests:
            http.call("POST", f"/sessions/{session['session_id']}/join", token=guest.token)
        http.call("POST", f"/sessions/{session['session_id']}/start", token=host.token)
        return session["session_id"]

    def collect_garbage(self):
        """Ours is measured with its garbage."""


@dataclass
class Boardgame:
    ports: list[int]
    pids: list[int]
    name = "boardgame"
    player = BoardgamePlayer
    starts_live = False
    seconds_until_tidying = 0

    def sign_up(self, http, *players):
        """It has no users: each match gives out credentials of its own."""

    def new_game(self, http, crosses, noughts):
        game_id = http.call("POST", "/games/tictactoe/create", {"numPlayers": 2})["matchID"]
        for player in (crosses, noughts):
            seat = {"playerID": str(player.seat), "playerName": "Guest"}
            joined = http.call("POST", f"/games/tictactoe/{game_id}/join", seat)
            player.credentials = joined["playerCredentials"]
        return game_id

    def collect_garbage(self):
        os.kill(self.pids[0], signal.SIGUSR2)


@dataclass
class Colyseus:
    ports: list[int]
    pids: list[int]
    name = "colyseus"
    player = ColyseusPlayer
    starts_live = False
    seconds_until_tidying = 0

    def sign_up(self, http, *players):
        """It has no users: a seat's reservation is its credential."""

    def new_game(self, http, *players):
        request = "create/tictactoe"
        for player in players:
            seat = http.call("POST", f"/matchmake/{request}", {"seat": player.seat})
            player.path = f"/{seat['processId']}/{seat['roomId']}?sessionId={seat['sessionId']}"
            request = f"joinById/{seat['roomId']}"
        return seat["roomId"]


@contextmanager
def scratch_folder(parent=BUILD):
    """Under build/, because the system's temporary folder may be memory, where a sync is free."""
    parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="bench-", dir=parent) as folder:
        yield Path(folder)


@contextmanager
def cavoke(store="sqlite", folder=None, processes=1):
    with ExitStack() as stack:
        folder = folder or stack.enter_context(scratch_folder())
        url, database_pids = _own_postgres(stack) if store == "postgres" else (None, [])
        folders = [folder, *(folder / str(number) for number in range(1, processes))]
        servers = [
            stack.enter_context(ServerProcess(each, database=url, **ROOMY)) for each in folders
        ]
        pids = [server.process.pid for server in servers]
        yield Cavoke([server.port for server in servers], pids + database_pids)
        for server in servers:
            if "Traceback" in server.log:
                raise LoadFailed(server.log[-3000:])


@contextmanager
def boardgame(store="memory"):
    with ExitStack() as stack:
        folder = stack.enter_context(scratch_folder())
        url, database_pids = _own_postgres(stack) if store == "postgres" else (None, [])
        place = {"memory": [], "files": [folder / "matches"], "postgres": [url]}[store]
        port, pid = stack.enter_context(_node_server("boardgame", *place))
        yield Boardgame([port], [pid, *database_pids])


@contextmanager
def colyseus():
    with _node_server("colyseus") as (port, pid):
        yield Colyseus([port], [pid])


@contextmanager
def _node_server(name, *arguments):
    command = ["node", "--expose-gc", _installed(name) / "server.js", *arguments]
    with ExitStack() as stack:
        log = stack.enter_context(scratch_folder()) / "server.log"
        output = stack.enter_context(log.open("wb"))
        # Outside production boardgame.io checks and freezes every state, which is slower.
        environment = {**os.environ, "NODE_ENV": "production"}
        process = subprocess.Popen(command, stdout=output, stderr=output, env=environment)
        stack.enter_context(process)
        stack.callback(process.kill)

        def listening():
            assert process.poll() is None, log.read_text()
            return re.search(r"Listening on http://127\.0\.0\.1:(\d+)\s", log.read_text())

        yield int(wait_for(listening, f"{name} to listen", 120).group(1)), process.pid


def _own_postgres(stack):
    """With its default settings, so every commit is synced."""
    if not programs_folder():
        raise LoadFailed("This row needs PostgreSQL, and its initdb was not found.")
    postgres = stack.enter_context(Postgres())
    return postgres.new_database(), [postgres.process.pid]


def _installed(name):
    folder = BUILD / name
    if not shutil.which("npm"):
        raise LoadFailed(f"The side {name} needs Node.js and npm, and npm was not found.")
    shutil.copytree(Path(__file__).parents[1] / name, folder, dirs_exist_ok=True)
    wanted, installed = (folder / "package.json").read_text(), folder / "installed"
    if not installed.exists() or installed.read_text() != wanted:
        command = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
        subprocess.run(command, cwd=folder, check=True)
        installed.write_text(wanted)
    return folder
