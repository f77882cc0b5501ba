"""A pause that every player agrees to. It ends when all want to go on, or its time is up."""

from msgspec.structs import replace

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import DAY_SECONDS
from launcher.server.model import access
from launcher.server.model.errors import Refused
from launcher.server.model.records import PauseRecord
from launcher.server.play.clock import GameClock
from launcher.server.play.room import LiveSession
from launcher.server.store.changes import Change


class Pauses:
    def __init__(self, clock: GameClock) -> None:
        self._clock = clock

    async def agree(self, live: LiveSession, user_id: str, seconds: int | None) -> None:
        """Agrees to the request that stands, unless another length makes it a new one."""
        access.require_playing(live.record, user_id)
        draft = live.record.draft()
        if draft.agreed_pause_ends_at is not None:
            raise Refused(Reason.INVALID, "The game is paused already.")
        asked = draft.pause
        if asked is None or seconds not in (None, asked.seconds):
            asked = PauseRecord(by=user_id, seconds=seconds or DAY_SECONDS, agreed=[])
        draft.pause = pause = _with(asked, user_id)
        if set(pause.agreed).issuperset(draft.people_playing()):
            now = self._clock.now()
            pause.agreed, pause.until = [], now + pause.seconds
            draft.paused_at = now if draft.paused_at is None else draft.paused_at
        await live.room.commit(Change(sessions=[draft]))

    async def go_on(self, live: LiveSession, user_id: str) -> None:
        """Before a pause has begun, this declines or withdraws it."""
        access.require_playing(live.record, user_id)
        draft = live.record.draft()
        if (pause := draft.pause) is None:
            return
        draft.pause = _with(pause, user_id)
        if pause.until is None:
            draft.pause = None
        elif set(draft.pause.agreed).issuperset(draft.people_playing()):
            draft.pause = None
            draft.let_time_run(self._clock.now())
        await live.room.commit(Change(sessions=[draft]))


def _with(pause: PauseRecord, user_id: str) -> PauseRecord:
    return replace(pause, agreed=sorted({*pause.agreed, user_id}))
