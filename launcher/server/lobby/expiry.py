"""Clearing away rooms and games that everyone has abandoned, and old challenges and notes."""

import time
from contextlib import suppress
from dataclasses import dataclass

from launcher.protocol.sessions import DAY_SECONDS, Status
from launcher.server.lobby.membership import Members
from launcher.server.model.errors import NoSuchRoom, NoSuchSession
from launcher.server.model.records import SessionRecord
from launcher.server.model.settings import ServerSettings
from launcher.server.model.timers import Timers
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.room import LiveRoom, LiveSession
from launcher.server.play.subscribers import Hub
from launcher.server.store.challenges import ChallengeStore
from launcher.server.store.changes import Change
from launcher.server.store.notes import NoteStore

_SWEEP_SECONDS = 300
# A game with days to move ends by its clock, unless that stands still.
_LONGEST_STANDSTILL_SECONDS = 365 * DAY_SECONDS


@dataclass
class Expiry:
    rooms: LiveRooms
    members: Members
    challenges: ChallengeStore
    notes: NoteStore
    hub: Hub
    timers: Timers
    settings: ServerSettings

    def schedule(self) -> None:
        shortest = min(self.settings.room_expiry_seconds, self.settings.game_expiry_seconds)
        self.timers.set("expiry", min(max(shortest / 2, 0.1), _SWEEP_SECONDS), self._sweep)

    async def _sweep(self) -> None:
        rooms, store = self.rooms, self.rooms.store
        game_cutoff = time.time() - self.settings.game_expiry_seconds
        room_cutoff = time.time() - self.settings.room_expiry_seconds
        try:
            for status, cutoff in ((Status.RUNNING, game_cutoff), (Status.WAITING, room_cutoff)):
                for session_id in await store.sessions_unchanged_since(status, cutoff):
                    with suppress(NoSuchSession):
                        await rooms.change_session(session_id, self._expire_session, status, cutoff)
            for room_id in await store.rooms_unchanged_since(room_cutoff):
                with suppress(NoSuchRoom):
                    await rooms.change_room(room_id, self._expire_room, room_cutoff)
            for each in (self.challenges, self.notes):
                await each.remove_older_than(time.time() - self.settings.days_expiry_seconds)
            rooms.forget_idle(_SWEEP_SECONDS)
        finally:
            self.schedule()

    async def _expire_session(self, live: LiveSession, status: Status, cutoff: float) -> None:
        record = live.record
        last_active = max(record.changed_at, live.last_step.at if live.last_step else 0)
        visited = any(self.hub.is_present(record.id, user_id) for user_id in record.people())
        is_kept = last_active >= self._cutoff_for(record, cutoff) or record.agreed_pause_ends_at
        if record.status is not status or is_kept or visited:
            return
        if status is Status.RUNNING:
            await self.members.referee.call_off(live, "The game was abandoned.")
        elif not record.room_id:
            # A room's waiting session goes with its room.
            await live.room.commit(Change(deleted_session=record.id))

    async def _expire_room(self, room: LiveRoom, cutoff: float) -> None:
        live, tournament = room.current, room.record.tournament
        cutoff = self._cutoff_for(live.record, cutoff) if live else cutoff
        cutoff = self._cutoff_for(tournament.table, cutoff) if tournament else cutoff
        in_use = live and (live.record.status is Status.RUNNING or live.record.changed_at >= cutoff)
        visited = self.members.views.present_in(room.record)
        if room.record.changed_at < cutoff and not (
            in_use or visited or room.record.is_in_tournament
        ):
            await self.members.close(room)

    def _cutoff_for(self, session: SessionRecord, usual: float) -> float:
        if not session.has_days_to_move:
            return usual
        is_running = session.status is Status.RUNNING
        seconds = _LONGEST_STANDSTILL_SECONDS if is_running else self.settings.days_expiry_seconds
        return min(usual, time.time() - seconds)
