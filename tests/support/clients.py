"""Aids for tests that use `launcher.client`."""

import io
import zipfile
from contextlib import contextmanager

import pytest

from launcher.client.api.feed import LinkChanged
from launcher.client.errors import ClientError
from launcher.client.play import starting
from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import Profile
from launcher.protocol.live import MoveAnswer, UpdatePush
from tests.support.waiting import wait_for


def connect_as(name, url):
    profile = Profile(name.lower())
    profile.set_display_name(name)
    return Connection.open(url, profile)


class Heard:
    """Everything that a connection's feed delivers."""

    def __init__(self, connection):
        self.feed = connection.feed
        self.events = []
        self.unsubscribe = self.feed.subscribe(self.events.append)

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def wait(self, kind, condition=lambda event: True):
        """The latest event of this kind, once it meets the condition."""

        def latest():
            return next(filter(condition, self.all(kind)[-1:]), None)

        return wait_for(latest, f"a {kind.__name__}")

    def link(self, connected):
        return self.wait(LinkChanged, lambda link: link.connected == connected)

    def board(self, board):
        return self.wait(UpdatePush, lambda update: board in update.views.values())

    def answer(self, move_id):
        return self.wait(MoveAnswer, lambda answer: answer.move_id == move_id)

    def play(self, session_id, move, seat=None):
        return self.answer(self.feed.send_move(session_id, move, seat))


def watching(connection, session_id):
    heard = Heard(connection)
    connection.feed.watch_session(session_id)
    heard.wait(UpdatePush)
    return heard


@contextmanager
def refused(reason=None, match=None):
    with pytest.raises(ClientError, match=match) as caught:
        yield
    assert reason in (None, caught.value.reason), caught.value


def zip_of(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            # Unlike a bare name, this carries no clock time, so the hash is the same in each run.
            archive.writestr(zipfile.ZipInfo(name), text)
    return content.getvalue()


def host_a_room(servers, game_id="tictactoe"):
    local = servers.local()
    room = starting.open_room(local, local.api.get_game(game_id))
    assert servers.invite_link(local, room) == ""
    assert servers.host.start(room.room_id).discoverable
    return room
