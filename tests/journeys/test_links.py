import socket
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent

from launcher.client.invites.codes import Invite
from launcher.client.play import starting
from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import Profile
from launcher.desktop.links import Links


def test_a_clicked_link_reaches_the_open_launcher_and_joins_once_agreed(launchers, server):
    with closing(Connection.open(server.url, Profile("ann"))) as ann:
        room = starting.open_room(ann, ann.api.get_game("tictactoe"))
        bob = launchers("Bob", server)
        Links(bob.models, bob.servers.profile)

        link = Invite(room.invite_code, (ann.address,)).text
        with subprocess.Popen([sys.executable, "-m", "launcher", "open", "--", link]) as click:
            try:
                bob.wait(lambda: click.poll() == 0, "the second process to hand over and end")
            finally:
                click.kill()
        bob.wait_for_text(f"on {ann.address.authority}.")
        assert len(ann.api.get_room(room.room_id).members) == 1
        bob.models.shell.answer(True)
        bob.wait(lambda: bob.models.shell.page == "room", "the room")
        assert len(ann.api.get_room(room.room_id).members) == 2


def test_the_server_of_a_declined_link_hears_nothing(launchers, server):
    bob = launchers("Bob", server)
    links = Links(bob.models, bob.servers.profile)
    with socket.create_server(("127.0.0.1", 0)) as stranger:
        place = f"127.0.0.1:{stranger.getsockname()[1]}"
        # As macOS delivers it.
        assert links.eventFilter(links, QFileOpenEvent(QUrl(f"cavoke://{place}/123456")))
        bob.wait_for_text(f"room 123 456 on {place}.")
        links.follow(f"cavoke://{place}/654321")
        assert "123 456" in bob.models.shell.shown["consequence"]
        bob.models.shell.answer(False)
        links.follow(f"cavoke://{place}/12")
        bob.wait_for_text("cut short")
        stranger.setblocking(False)
        with pytest.raises(BlockingIOError):
            stranger.accept()
