"""Clearing away rooms and games that everyone has abandoned."""

import time
from contextlib import suppress
from dataclasses import dataclass

from launcher.protocol.sessions import Status
from launcher.server.alarms import Alarms
from launcher.server.errors import NoSuchRoom, NoSuchSession
from launcher.server.gathering.rooms import Rooms
from launcher.server.hub import Hub
from launcher.server.options import Tuning
from launcher.server.places import Places
from launcher.server.referee import Referee
from launcher.server.store.changes import Change
from launcher.server.store.places import PlaceStore
from launcher.server.table import Table
from launcher.server.views import Views

_SWEEP_SECONDS = 300


@dataclass
class Expiry:
    store: PlaceStore
    places: Places
    rooms: Rooms
    referee: Referee
    hub: Hub
    views: Views
    alarms: Alarms
    tuning: Tuning

    def schedule(self) -> None:
        shortest = min(self.tuning.room_expiry_seconds, self.tuning.game_expiry_seconds)
        pause = min(max(shortest / 2, 0.1), _SWEEP_SECONDS)
        self.alarms.set("expiry", pause, self._sweep)

    async def _sweep(self) -> None:
        try:
            await self._expire_games(time.time() - self.tuning.game_expiry_seconds)
            await self._expire_lobbies(time.time() - self.tuning.room_expiry_seconds)
            await self._expire_rooms(time.time() - self.tuning.room_expiry_seconds)
            self.places.memory.forget_idle(_SWEEP_SECONDS, self.hub.is_attended)
        finally:
            self.schedule()

    async def _expire_games(self, cutoff: float) -> None:
        for session_id in await self.store.sessions_unchanged_since(Status.RUNNING, cutoff):
            async with self.places.table(session_id) as table:
                if table.record.status is Status.RUNNING and self._is_abandoned(table, cutoff):
                    await self.referee.call_off(table, "The game was abandoned.")

    async def _expire_lobbies(self, cutoff: float) -> None:
        for session_id in await self.store.sessions_unchanged_since(Status.WAITING, cutoff):
            with suppress(NoSuchSession):
                async with self.places.table(session_id) as table:
                    # A room's waiting session goes with its room.
                    alone = table.record.status is Status.WAITING and not table.record.room_id
                    if alone and self._is_abandoned(table, cutoff):
                        await self.places.commit(Change(deleted_session=session_id))

    async def _expire_rooms(self, cutoff: float) -> None:
        for room_id in await self.store.rooms_unchanged_since(cutoff):
            with suppress(NoSuchRoom):
                async with self.places.room(room_id) as room:
                    table = self.places.held_table(room.session_id)
                    in_use = table and (
                        table.record.status is Status.RUNNING or table.record.changed_at >= cutoff
                    )
                    visited = self.views.present_in(room)
                    if room.changed_at < cutoff and not (in_use or visited):
                        await self.rooms.close(room)

    def _is_abandoned(self, table: Table, cutoff: float) -> bool:
        record = table.record
        last_active = max(record.changed_at, table.last_step.at if table.last_step else 0)
        visited = any(self.hub.is_present(record.id, user_id) for user_id in record.people())
        return last_active < cutoff and not visited
