"""Two computers on one network, as two network namespaces joined by a cable."""

import os
import subprocess
import sys
import uuid
from contextlib import ExitStack

import pytest

_START = """
import sys
from launcher.client.invites import finding
from launcher.client.play import starting
from launcher.client.storage.profile import Profile
from launcher.client.servers.servers import Servers
from tests.support.clients import watching
servers = Servers(Profile())
"""
_HOST = """
servers.rename("Ann")
ann = servers.local()
room = starting.open_room(ann, ann.api.get_game("tictactoe"))
servers.host.start(room.room_id)
print(room.invite_code, servers.invite_link(ann, room), flush=True)
heard = watching(ann, room.session_id)
heard.play(room.session_id, "X0")
print(heard.board("X   O    ").turn, flush=True)
sys.stdin.read()
servers.close()
"""
_GUEST = """
finding.LONGEST_SEARCH_SECONDS = 60
[match] = starting.find_invite(sys.argv[1])
bob, room = starting.join(servers, match)
folder = bob.fetch_client("tictactoe", room.session.client_hash)
bob.api.start(room.session_id)
heard = watching(bob, room.session_id)
heard.board("X        ")
answer = heard.play(room.session_id, "O4")
print(match.room.host_name, match.place, (folder / "app.qml").is_file(), answer.accepted)
"""


def ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True)


@pytest.fixture
def computers():
    names = [f"cavoke-{uuid.uuid4().hex[:8]}" for _ in range(2)]
    with ExitStack() as cleanup:
        try:
            for name in names:
                ip(f"netns add {name}")
                cleanup.callback(ip, f"netns delete {name}")
            ip(f"-n {names[0]} link add eth0 type veth peer name eth0 netns {names[1]}")
        except (OSError, subprocess.CalledProcessError) as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"Making network namespaces takes Linux, iproute2 and root: {error}")
        for number, name in enumerate(names, 1):
            ip(f"-n {name} address add 192.168.77.{number}/24 dev eth0")
            ip(f"-n {name} link set eth0 up")
            ip(f"-n {name} link set lo up")
        yield names


def test_joining_by_code_alone(computers, tmp_path, monkeypatch, pytestconfig):
    # Each namespace has only the cable, so here the launcher can pick its own address.
    monkeypatch.delenv("CAVOKE_NETWORK_INTERFACE")

    def start(computer, script, *arguments):
        return subprocess.Popen(
            ["ip", "netns", "exec", computer, sys.executable, "-c", _START + script, *arguments],
            env={**os.environ, "CAVOKE_HOME": str(tmp_path / computer)},
            cwd=pytestconfig.rootpath,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    with start(computers[0], _HOST) as host:
        code, link = host.stdout.readline().split()
        assert "?at=192.168.77.1:" in link
        with start(computers[1], _GUEST, code) as guest:
            assert guest.stdout.read() == "Ann 192.168.77.1 True True\n"
        assert host.stdout.readline() == "[0]\n"
    assert (host.returncode, guest.returncode) == (0, 0)
