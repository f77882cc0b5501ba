"""How the server is doing, for its web page, its metrics and its readiness check."""

import math
import time
from dataclasses import dataclass

from launcher.server.errors import Refused
from launcher.server.hub import Hub
from launcher.server.referee import Referee
from launcher.server.sharing.peers import Peers
from launcher.server.sharing.presence import Presence
from launcher.server.store.database import Database
from launcher.server.store.facts import FactStore
from launcher.server.store.places import PlaceStore

# Anyone may ask, and each trial is a write to disk.
_TRIAL_SECONDS = 1
# The trial's one row may fit where a move does not.
_DOUBT_SECONDS = 3


@dataclass
class Vitals:
    """Its methods speak of all processes on the database, and its properties of this one."""

    database: Database
    store: PlaceStore
    peers: Peers
    presence: Presence
    hub: Hub
    referee: Referee
    _tried_at: float = -math.inf

    async def is_ready(self) -> bool:
        try:
            await self.store.revision("")
            if (now := time.monotonic()) > self._tried_at + _TRIAL_SECONDS:
                await FactStore(self.database).set("ready", repr(now))
                self._tried_at = now
        except Refused:
            return False
        is_storing = self.database.seconds_since_a_write_failed() > _DOUBT_SECONDS
        return is_storing and self.peers.is_in_touch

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
