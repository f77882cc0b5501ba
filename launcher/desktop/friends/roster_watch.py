"""Keeping the roster up to date, from the servers' pushes and the profile's file."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from launcher.client.address import is_host_url
from launcher.client.servers.connection import Connection
from launcher.client.servers.roster import Roster
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.list_watch import ListWatch
from launcher.protocol.friends import Friends
from launcher.protocol.games import Capability
from launcher.protocol.live import ListName


class RosterWatch(ListWatch):
    changed = Signal()
    # The key of a host that has been hung up on.
    hostLeft = Signal(str)

    def __init__(self, parent: QObject, servers: Servers) -> None:
        super().__init__(parent, servers, ListName.FRIENDS, Capability.FRIENDS)
        self.roster = Roster()
        self._reading = Tasks(self, in_order=True)
        reread = partial(self._reading.relay(lambda _: self.read_stored()), None)
        servers.friend_hosts.on_change.append(reread)
        servers.reach.on_change.append(reread)
        self.heard.connect(self._heard)
        self.linkChanged.connect(self._link_changed)
        self.dropped.connect(self._forget)
        self.serversChanged.connect(self.changed)
        self.read_stored()

    def read_stored(self) -> None:
        read = self._servers.friends_file.read
        self._reading.run(read, lambda now: self._become(replace(self.roster, stored=now)), ignore)

    def _heard(self, connection: Connection, listed: Friends) -> None:
        roster, key = self.roster, connection.key
        self._become(Roster(roster.lists | {key: listed}, roster.linked | {key}, roster.stored))

    def _link_changed(self, connection: Connection, is_up: bool) -> None:
        # A link that is back counts once it has brought a fresh list.
        if not is_up:
            self._become(replace(self.roster, linked=self.roster.linked - {connection.key}))

    def _forget(self, server: str) -> None:
        roster = self.roster
        lists = {key: listed for key, listed in roster.lists.items() if key != server}
        self._become(Roster(lists, roster.linked - {server}, roster.stored))
        if is_host_url(server) and server not in self.connections:
            self.hostLeft.emit(server)

    def _become(self, roster: Roster) -> None:
        self.roster = roster
        self.changed.emit()
