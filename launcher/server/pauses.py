"""When a game's time stands: its only person is away, or the others have no way to reach it."""

from dataclasses import dataclass

from launcher.server.game_clock import GameClock
from launcher.server.places import Places
from launcher.server.store.changes import Change
from launcher.server.table import Table, is_due


@dataclass
class Pauses:
    places: Places
    clock: GameClock
    # A launcher's own server, which other computers reach only for the hosted room.
    is_local: bool
    hosted_room: str = ""

    def is_out_of_date(self, table: Table) -> bool:
        """Whether a running game should pause, or go on, given who is absent."""
        record = table.record
        is_paused = record.paused_at is not None
        if not table.absent:
            return is_paused
        if len(record.people_playing()) == 1:
            # Where nothing would happen anyway, a pause is a needless write.
            return not is_paused and is_due(record, table.last_step, table.bots_due)
        is_cut_off = self.is_local and not (record.room_id and record.room_id == self.hosted_room)
        return is_paused != is_cut_off

    async def switch(self, table: Table) -> None:
        """The caller holds the lock."""
        draft, now = table.record.draft(), self.clock.now()
        if draft.paused_at is None:
            draft.paused_at = now
        else:
            draft.paused_seconds += now - draft.paused_at
            draft.paused_at = None
        await self.places.commit(Change(sessions=[draft]))
