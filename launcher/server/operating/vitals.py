"""How the server is doing, for its web page, its metrics and its readiness check."""

from dataclasses import dataclass

from launcher.server.errors import Refused
from launcher.server.hub import Hub
from launcher.server.referee import Referee
from launcher.server.sharing.peers import Peers
from launcher.server.sharing.presence import Presence
from launcher.server.store.places import PlaceStore


@dataclass
class Vitals:
    """Its methods speak of all processes on the database, and its properties of this one."""

    store: PlaceStore
    peers: Peers
    presence: Presence
    hub: Hub
    referee: Referee

    async def is_ready(self) -> bool:
        try:
            await self.store.revision("")
        except Refused:
            return False
        return self.peers.is_in_touch

    async def games_in_progress(self) -> int:
        return await self.store.running_count()

    def players_online(self) -> int:
        return self.presence.count_people()

    def processes(self) -> int:
        return self.peers.count + 1

    @property
    def moves(self) -> int:
        return self.referee.moves

    @property
    def refused_moves(self) -> int:
        return self.referee.refused_moves

    @property
    def connections(self) -> int:
        return self.hub.connection_count
