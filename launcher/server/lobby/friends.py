"""Friends: asking, agreeing and blocking, and what each of them is doing."""

import re

from launcher.protocol.errors import Reason
from launcher.protocol.friends import Friend, Friends
from launcher.protocol.greeting import KEY_PATTERN
from launcher.protocol.inbox import EntryKind
from launcher.protocol.live import FriendsPush, ListName
from launcher.protocol.sessions import GameInPlay
from launcher.protocol.users import User
from launcher.server.cluster.presence import ANYWHERE, Seen
from launcher.server.lobby.challenges import Challenges
from launcher.server.lobby.guest_keys import GuestKeys
from launcher.server.lobby.lists import Reading
from launcher.server.lobby.spectators import Spectators
from launcher.server.model import access
from launcher.server.model.errors import Refused, one_line
from launcher.server.model.settings import ServerSettings
from launcher.server.model.user_records import NoteRecord
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.views import Views
from launcher.server.store.friends import FriendStore, Relations

_MOST_NAMESAKES = 20


class Friendships:
    def __init__(
        self,
        store: FriendStore,
        rooms: LiveRooms,
        views: Views,
        spectators: Spectators,
        settings: ServerSettings,
        challenges: Challenges,
        keys: GuestKeys,
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._views = views
        self._users = views.users
        self._spectators = spectators
        self._settings = settings
        self._challenges = challenges
        self._keys = keys

    async def find(self, user_id: str, name: str) -> list[User]:
        """Only by a whole name, so that nobody can page through a server's users."""
        name = one_line(name, "A name", int(self._settings.max_name_length))
        found = await self._users.store.called(name, _MOST_NAMESAKES)
        named = await self._users.named(user.id for user in found)
        return [user for key, user in named.items() if key != user_id]

    async def add(self, user_id: str, other_id: str) -> None:
        """Asks, or agrees. To someone who is blocked it looks like any unanswered request."""
        relations = await self._relations_with(user_id, other_id)
        if other_id in relations.blocked:
            raise Refused(Reason.INVALID, "You have blocked this player. Unblock them first.")
        self._require_room(other_id, {*relations.friends, *relations.sent}, "friends and requests")
        note = NoteRecord(
            user_id=other_id, subject=f"friend/{user_id}", kind=EntryKind.FRIEND_ADDED, by=user_id
        )
        await self._store.ask(user_id, other_id, note)
        await self._tell(user_id, other_id)

    async def remove(self, user_id: str, other_id: str) -> None:
        """Also declines their request, or withdraws one's own."""
        relations = await self._store.of_user(user_id)
        if other_id in {*relations.friends, *relations.received, *relations.sent}:
            await self._store.remove(user_id, other_id)
            await self._after_parting(user_id, other_id)

    async def block(self, user_id: str, other_id: str) -> None:
        relations = await self._relations_with(user_id, other_id)
        self._require_room(other_id, set(relations.blocked), "blocked players")
        if other_id not in relations.blocked:
            await self._store.block(user_id, other_id)
            await self._after_parting(user_id, other_id)

    async def unblock(self, user_id: str, other_id: str) -> None:
        if other_id in (await self._store.of_user(user_id)).blocked:
            await self._store.unblock(user_id, other_id)
            await self._tell(user_id, other_id)

    async def note_guest(self, user_id: str, key: str) -> None:
        """For whoever comes to a launcher. A phone has no key that lasts."""
        if key:
            await self._keys.note(user_id, key if re.fullmatch(KEY_PATTERN, key) else "")
            self._rooms.peers.tell_all(ListName.FRIENDS, self._keys.host_id)

    async def overview(self, user_id: str) -> Friends:
        return await self._view(user_id, await self._store.of_user(user_id))

    async def read(self, user_id: str) -> Reading:
        relations = await self._store.of_user(user_id)
        return Reading(
            FriendsPush(**dict(await self._view(user_id, relations))), relations.everyone
        )

    async def _relations_with(self, user_id: str, other_id: str) -> Relations:
        if other_id == user_id:
            raise Refused(Reason.INVALID, "Choose someone other than yourself.")
        if (await self._users.record(other_id)).is_shut_out:
            raise Refused(Reason.NOT_FOUND, "There is no such user.")
        return await self._store.of_user(user_id)

    def _require_room(self, other_id: str, listed: set[str], what: str) -> None:
        most = int(self._settings.max_friends_per_user)
        if len(listed - {other_id}) >= most:
            raise Refused(Reason.FULL, f"You have {most} {what} already. Remove one first.")

    async def _after_parting(self, user_id: str, other_id: str) -> None:
        await self._tell(user_id, other_id)
        await self._spectators.send_away(other_id, user_id)
        await self._spectators.send_away(user_id, other_id)

    async def _tell(self, *user_ids: str) -> None:
        await self._keys.refresh()
        for user_id in user_ids:
            for name in (ListName.FRIENDS, ListName.INBOX):
                self._rooms.peers.tell_all(name, user_id)

    async def _view(self, user_id: str, relations: Relations) -> Friends:
        received = list(relations.received)[: int(self._settings.max_friends_per_user)]
        listed = [*sorted(relations.friends), *received, *relations.sent, *relations.blocked]
        named = await self._users.named(listed)
        seen = await self._views.hub.presence.of_users(relations.friends)
        playing = await self._playing(user_id, relations.friends, seen)
        friends = [
            Friend(
                **dict(named[key]),
                online=key in playing or seen.has(ANYWHERE, key),
                playing=playing.get(key),
            )
            for key in relations.friends
        ]
        challenges, sent_challenges = await self._challenges.received_and_sent(user_id)
        return Friends(
            friends=sorted(friends, key=lambda one: (not one.online, one.display_name.casefold())),
            received=[named[key] for key in received],
            sent=[named[key] for key in relations.sent],
            blocked=[named[key] for key in relations.blocked],
            challenges=challenges,
            sent_challenges=sent_challenges,
            host_id=self._keys.host_id,
            guest_keys=await self._keys.of_host(user_id) if self._settings.is_local else {},
        )

    async def _playing(self, user_id: str, friends: set[str], seen: Seen) -> dict[str, GameInPlay]:
        store, is_present = self._rooms.store, seen.has
        seats = await store.seats_of(friends) if friends else []
        attended = {session_id for friend, session_id in seats if is_present(session_id, friend)}
        playing: dict[str, GameInPlay] = {}
        for record, room in await store.running(attended, len(attended)) if attended else ():
            is_kicked = room is not None and user_id in room.kicked
            can_watch = access.can_be_spectated(record, room) and not is_kicked
            for friend in friends.intersection(record.people_playing()).difference(playing):
                if is_present(record.id, friend):
                    playing[friend] = await self._views.game_in_play(record, can_watch)
        return playing
