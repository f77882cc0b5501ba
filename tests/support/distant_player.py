"""A launcher without its windows, in a process of its own that can run on another `Computer`."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import psutil

from launcher.client.errors import Unreachable
from launcher.client.invites import finding
from launcher.client.invites.codes import parse_invite
from launcher.client.play import starting
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from launcher.protocol.live import MoveAnswer, UpdatePush
from tests.support.clients import Heard, host_a_room
from tests.support.waiting import wait_for


class DistantPlayer:
    """It has the methods of `Player`."""

    def __init__(self, computer, name, folder, relay=""):
        # The launcher picks its own address, since the computer has only the test's network.
        environment = {k: v for k, v in os.environ.items() if k != "CAVOKE_NETWORK_INTERFACE"}
        self._process = subprocess.Popen(
            [*computer.prefix, sys.executable, "-m", __name__, name],
            env=environment | {"CAVOKE_HOME": str(folder / name), "CAVOKE_RELAY": relay},
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __getattr__(self, method):
        return partial(self._call, method)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with suppress(BrokenPipeError), self._process:
            pass
        assert self._process.returncode in (0, -9)

    def crash(self):
        """With its server, as when the power fails."""
        self._signal_all(signal.SIGKILL)
        self._process.wait()

    def sleep(self, seconds):
        self._signal_all(signal.SIGSTOP)
        time.sleep(seconds)
        self._signal_all(signal.SIGCONT)

    def _signal_all(self, number):
        launcher = psutil.Process(self._process.pid)
        for process in [launcher, *launcher.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    def _call(self, method, *arguments):
        print(json.dumps([method, *arguments]), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        assert answer, f"The player failed in {method}"
        return json.loads(answer)


class Player:
    def __init__(self, servers):
        self._servers = servers

    def host(self, game_id):
        self._enter(self._servers.local(), host_a_room(self._servers, game_id))
        return self._room.invite_code, self._servers.host.hosted.link

    def invite_over_the_internet(self):
        host, relays = self._servers.host, self._servers.relays
        relays.agree(relays.own()[0])
        host.open_to_internet()
        return wait_for(lambda: host.hosted.internet_code, "a slot"), host.hosted.link

    def join(self, invite):
        """Returns the seconds that it took."""
        began, relays = time.monotonic(), self._servers.relays
        finding.LONGEST_SEARCH_SECONDS = 60
        if relay := parse_invite(invite).relay(relays):
            relays.agree(relay)
        [match] = starting.find_invite(invite, relays=relays)
        connection, room = starting.join(self._servers, match)
        seconds = time.monotonic() - began
        client = connection.fetch_client(room.session.game_id, room.session.client_hash)
        assert (client / "app.qml").is_file()
        self._enter(connection, room)
        return seconds

    def come_back(self):
        """As with Continue."""
        [(connection, activity)] = wait_for(lambda: list(self._servers.activity()), "the room")
        [room] = activity.rooms
        if connection.is_local:
            self._servers.host.resume(room.room_id)
        self._enter(connection, room)

    def sit_alone(self):
        """In a room that is not hosted. Returns this process's id."""
        local = self._servers.local()
        self._enter(local, starting.open_room(local, local.api.get_game("lastcard")))
        return os.getpid()

    def leave(self):
        self._servers.leave_room(self._connection, self._room.room_id)

    def start(self):
        self._connection.api.start(self._room.session_id)

    def identity(self):
        return self._connection.me.user_id, self._connection.identity.token

    def routes(self):
        self._servers.host.refresh()
        return self._servers.host.hosted.status.routes

    def update(self, version=0):
        """The latest that was pushed, once it is at least that version."""
        update = self._heard.wait(UpdatePush, lambda update: update.version >= version)
        return update.model_dump(mode="json")

    def legal_moves(self):
        def ask():
            with suppress(Unreachable):
                return self._connection.api.get_state(self._room.session_id, True).legal_moves

        return wait_for(ask, "the host to answer", 60)

    def move(self, move):
        """On the WebSocket. Returns whether it was accepted, and the seconds until the answer."""
        self._answered.clear()
        began = time.monotonic()
        self._connection.feed.send_move(self._room.session_id, move)
        at, accepted = wait_for(lambda: self._answered, "an answer", 60)[0]
        return accepted, at - began

    def _enter(self, connection, room):
        def note(event):
            if isinstance(event, MoveAnswer):
                self._answered.append((time.monotonic(), event.accepted))

        self._connection, self._room, self._answered = connection, room, []
        self._heard = Heard(connection)
        connection.feed.subscribe(note)
        connection.feed.watch_session(room.session_id)


def main(name):
    profile = Profile()
    profile.set_display_name(name)
    with closing(Servers(profile)) as servers:
        player = Player(servers)
        for line in sys.stdin:
            method, *arguments = json.loads(line)
            print(json.dumps(getattr(player, method)(*arguments)), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
