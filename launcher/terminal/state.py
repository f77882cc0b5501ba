"""A visit from the terminal, which may be hosting its room."""

from collections.abc import Coroutine

from launcher.client.play.visit import Visit, on_the_loop
from launcher.client.servers.connection import Connection
from launcher.client.servers.hosting import Hosted
from launcher.client.servers.servers import Servers
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session
from launcher.terminal.language import languages_of


class TerminalState(Visit):
    def __init__(self, connection: Connection, place: Session | Room, servers: Servers) -> None:
        super().__init__(connection, place, languages_of(servers.profile))
        self.servers = servers

    @property
    def hosted(self) -> Hosted | None:
        """How the room is hosted, if it is by this launcher."""
        return self.servers.host.hosted

    @property
    def phone_link(self) -> str:
        return self.servers.phone_link(self.connection, self.room) if self.room else ""

    def tasks(self) -> list[Coroutine[None, None, None]]:
        self.servers.host.on_change = on_the_loop(lambda _: self.changed())
        return super().tasks()
