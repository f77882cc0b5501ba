import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from launcher.client.play import starting
from launcher.client.servers import local_server
from launcher.protocol.local import LocalAddress
from launcher.system.folders import BUNDLED_GAMES
from tests.support.clients import refused, watching
from tests.support.waiting import wait_for

_LAUNCHER = """
import sys
from launcher.client.servers.local_server import LocalServer
server = LocalServer()
print(server.current_run().pid, flush=True)
sys.stdin.read()
"""


@pytest.mark.usefixtures("fresh_processes")
def test_launchers_starting_at_once_share_one_server_despite_a_stale_address(launch, proxy):
    launchers = [launch("ann"), launch("bob")]
    folder = launchers[0].local_server.folder
    folder.root.mkdir(parents=True)
    stale = LocalAddress(port=proxy.port, pid=1, owner_key="old")
    folder.address_file.write_text(stale.model_dump_json())
    with ThreadPoolExecutor() as pool:
        ann, bob = pool.map(lambda servers: servers.local(), launchers)
    assert ann.address == bob.address
    assert ann.address.port != proxy.port
    room = bob.api.join_room(ann.api.create_room("Ours").invite_code)
    assert room.members[0].display_name == "Ann"


@pytest.mark.usefixtures("fresh_processes")
def test_the_server_outlives_its_starter_and_ends_with_the_last_launcher(launch):
    command = [sys.executable, "-c", _LAUNCHER]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        pid = int(first.stdout.readline())
        second = launch()
        second.local()
        first.kill()
    assert second.local().api.list_games()
    assert second.local_server.current_run().pid == pid
    second.close()
    wait_for(lambda: not second.local_server.folder.server_is_running(), "the server to end")
    with refused(match="closing"):
        second.local()


def test_a_game_goes_on_after_the_server_is_killed(launch, tmp_path):
    servers = launch()
    ann = servers.local()
    package = shutil.copytree(BUNDLED_GAMES / "tictactoe", tmp_path / "mine")
    config = json.loads((package / "config.json").read_bytes()) | {"id": "mine"}
    (package / "config.json").write_text(json.dumps(config))
    session_id = starting.pass_and_play(ann, servers.local_server.add_package(package)).session_id
    heard = watching(ann, session_id)
    heard.play(session_id, "X0", seat=0)

    psutil.Process(servers.local_server.current_run().pid).kill()
    assert heard.play(session_id, "O4", seat=1).accepted
    heard.board("X   O    ")

    ann.feed.close()
    psutil.Process(servers.local_server.current_run().pid).kill()
    assert ann.api.get_game("mine").id == "mine"
    [(connection, activity)] = servers.activity()
    assert (connection, activity.running[0].session_id) == (ann, session_id)


def test_a_server_that_cannot_start_names_the_cause_and_its_log(launch, monkeypatch):
    failing = [sys.executable, "-c", "raise SystemExit('The disk is full')"]
    monkeypatch.setattr(local_server, "child_command", lambda *arguments: failing)
    with refused("unreachable", r"The disk is full.*local-server\.log"):
        launch().local()


def test_a_data_folder_that_cannot_be_made_is_named(launch, cavoke_home):
    (cavoke_home / "data").write_text("in the way")
    with refused("unreachable", "could not start.*data"):
        launch().local()
    (cavoke_home / "data").unlink()


def test_a_full_disk_is_named_and_no_log_line_is_shown_raw(launch, monkeypatch):
    monkeypatch.setenv("CAVOKE_GRACE_SECONDS", "soon")
    with refused("unreachable", r"could not start \(CAVOKE_GRACE_SECONDS"):
        launch().local()
    usage = shutil.disk_usage(".")._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    with refused("unreachable", "disk is full. Free some space"):
        launch().local()
