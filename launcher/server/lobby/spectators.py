"""Watching a game from outside its room: a friend's, or a public one."""

from contextlib import suppress

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import Status
from launcher.server.model import access
from launcher.server.model.errors import NoSuchSession, Refused
from launcher.server.model.records import SessionRecord
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.room import LiveRoom, LiveSession
from launcher.server.play.subscribers import Hub
from launcher.server.store.changes import Change
from launcher.server.store.friends import FriendStore

# The topic that names a user whose game has started or ended, or has been opened or closed.
PLAYING = "playing"
_MOST_SPECTATORS = 200


class Spectators:
    def __init__(self, rooms: LiveRooms, friends: FriendStore, hub: Hub) -> None:
        self._rooms = rooms
        self._friends = friends
        self._hub = hub
        rooms.before_commit.append(_tell_who_plays)

    async def admit(self, live: LiveSession, user_id: str) -> None:
        record, room = live.record, live.room_record
        if room:
            access.require_welcome(room, user_id)
        with suppress(Refused):
            access.require_may_watch(record, room, user_id)
            return
        if not await self._is_welcome(live, user_id):
            raise Refused(Reason.FORBIDDEN, "This game cannot be watched.")
        staying = record.spectators
        if len(staying) >= _MOST_SPECTATORS:
            staying = [one for one in staying if self._hub.is_present(record.id, one)]
        if len(staying) >= _MOST_SPECTATORS:
            raise Refused(Reason.FULL, f"This game has {_MOST_SPECTATORS} spectators already.")
        await _store(live, [*staying, user_id])

    async def send_away(self, spectator_id: str, player_id: str) -> None:
        """From that player's games, unless they may still watch for another reason."""

        async def remove(live: LiveSession) -> None:
            spectators = live.record.spectators
            if spectator_id in spectators and not await self._is_welcome(live, spectator_id):
                await _store(live, [one for one in spectators if one != spectator_id])

        for session_id in await self._rooms.store.unfinished_sessions_of(player_id):
            with suppress(NoSuchSession):
                await self._rooms.change_session(session_id, remove)

    async def _is_welcome(self, live: LiveSession, user_id: str) -> bool:
        record, room = live.record, live.room_record
        if not access.can_be_spectated(record, room):
            return False
        if await self._friends.is_blocked_by(user_id, record.people()):
            return False
        friends = (await self._friends.of_user(user_id)).friends
        return access.is_public(record, room) or not friends.isdisjoint(record.people_playing())


async def _store(live: LiveSession, spectators: list[str]) -> None:
    draft = live.record.draft()
    draft.spectators = spectators
    await live.room.commit(Change(sessions=[draft]))


def _tell_who_plays(room: LiveRoom, change: Change) -> None:
    user_ids: set[str] = set()
    for record in change.sessions:
        live = room.sessions.get(record.id)
        if _playing(record) != (_playing(live.record) if live else []):
            user_ids.update(record.people())
    if (before := room.record_if_any) and change.room and change.room.locked != before.locked:
        user_ids.update(before.members)
    change.notices += tuple((PLAYING, user_id) for user_id in sorted(user_ids))


def _playing(record: SessionRecord) -> list[str]:
    return record.people_playing() if record.status is Status.RUNNING else []
