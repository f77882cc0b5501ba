"""Challenges between friends. One waits for its answer, whoever is online."""

import random
import time
from dataclasses import dataclass

from launcher.protocol.errors import Reason
from launcher.protocol.friends import Challenge, table_sizes
from launcher.protocol.inbox import EntryKind
from launcher.protocol.live import ListName
from launcher.protocol.sessions import SessionOptions
from launcher.server.lobby import seating
from launcher.server.lobby.membership import Members
from launcher.server.model.errors import Refused
from launcher.server.model.records import SessionRecord
from launcher.server.model.settings import ServerSettings
from launcher.server.model.user_records import ChallengeRecord, NoteRecord
from launcher.server.play.room import LiveRoom
from launcher.server.play.starter import Starter
from launcher.server.store.challenges import ChallengeStore
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.store.friends import FriendStore

_LISTS = (ListName.INBOX, ListName.FRIENDS)


class _NoSuchChallenge(Refused):
    def __init__(self) -> None:
        super().__init__(Reason.NOT_FOUND, "That challenge no longer stands.")


def _outdated(challenge: ChallengeRecord, refusal: Refused) -> Refused:
    """A challenge could start when it was sent, so its game has gone or changed since."""
    name = challenge.game_name
    messages = {
        Reason.NOT_FOUND: f"{name} is no longer offered here, so this challenge cannot start.",
        Reason.INVALID_SETTINGS: f"{name} has changed since this challenge was sent. {refusal}",
    }
    message = messages.get(refusal.reason)
    return Refused(refusal.reason, message) if message else refusal


@dataclass
class Challenges:
    store: ChallengeStore
    friends: FriendStore
    members: Members
    starter: Starter
    settings: ServerSettings

    async def create(
        self, user_id: str, other_id: str, game_id: str, options: SessionOptions
    ) -> Challenge:
        friends = (await self.friends.of_user(user_id)).friends
        if other_id not in friends:
            # Someone who is blocked hears the same as any stranger.
            raise Refused(Reason.FORBIDDEN, "You can challenge only a friend.")
        most = int(self.settings.max_challenges_per_user)
        sent = [each for each in await self.open(user_id, friends) if each.sender_id == user_id]
        if sum((each.receiver_id, each.game_id) != (other_id, game_id) for each in sent) >= most:
            raise Refused(Reason.FULL, f"You have {most} unanswered challenges. Withdraw one.")
        await self._allow_another_game(user_id)
        session = await self._seated([user_id, other_id], game_id, options)
        challenge = ChallengeRecord(
            sender_id=user_id,
            receiver_id=other_id,
            game_id=session.game_id,
            game_name=session.game_name,
            options=options,
        )
        await self.store.put(challenge)
        self._tell(challenge)
        return await self._view(challenge)

    async def accept(self, user_id: str, challenge_id: str) -> None:
        """Starts a session that has the challenge's id. A second call does nothing."""
        rooms = self.members.rooms
        try:
            await rooms.create(self._start, user_id, challenge_id)
        except _NoSuchChallenge:
            if await rooms.room_id_of(challenge_id) is None:
                raise

    async def decline(self, user_id: str, challenge_id: str) -> None:
        challenge = await self._find(user_id, challenge_id, is_received=True)
        note = NoteRecord(
            user_id=challenge.sender_id,
            subject=f"declined/{user_id}/{challenge.game_id}",
            kind=EntryKind.CHALLENGE_DECLINED,
            by=user_id,
            challenge_id=challenge.id,
            game_id=challenge.game_id,
            game_name=challenge.game_name,
        )
        await self._remove(challenge, [note])

    async def withdraw(self, user_id: str, challenge_id: str) -> None:
        await self._remove(await self._find(user_id, challenge_id, is_received=False), [])

    async def received_and_sent(self, user_id: str) -> tuple[list[Challenge], list[Challenge]]:
        views = [await self._view(each) for each in await self.open(user_id)]
        received = [each for each in views if each.receiver.user_id == user_id]
        return received, [each for each in views if each.sender.user_id == user_id]

    async def open(self, user_id: str, friends: set[str] | None = None) -> list[ChallengeRecord]:
        """Sent and received. One that crossed a block, or is a banned user's, does not count."""
        if not (found := await self.store.of_user(user_id)):
            return []
        friends = (await self.friends.of_user(user_id)).friends if friends is None else friends
        return [
            each
            for each in found
            if {each.sender_id, each.receiver_id} & friends and self._expiry(each) > time.time()
        ]

    async def _find(self, user_id: str, challenge_id: str, is_received: bool) -> ChallengeRecord:
        for challenge in await self.open(user_id):
            if challenge.id != challenge_id:
                continue
            if is_received != (challenge.receiver_id == user_id):
                whose = "the player who was challenged" if is_received else "its sender"
                raise Refused(Reason.FORBIDDEN, f"Only {whose} can do that.")
            return challenge
        raise _NoSuchChallenge

    async def _start(self, live_room: LiveRoom, user_id: str, challenge_id: str) -> None:
        challenge = await self._find(user_id, challenge_id, is_received=True)
        await self._allow_another_game(user_id)
        user_ids = [challenge.sender_id, user_id]
        try:
            session = await self._seated(user_ids, challenge.game_id, challenge.options)
        except Refused as refusal:
            raise _outdated(challenge, refusal) from None
        room = await self.members.new_room(live_room, "Challenge", user_ids)
        session.id, session.room_id, room.from_challenge = challenge.id, room.id, True
        for membership in room.members.values():
            membership.wants_seat = True
        room.move_on_to(session)
        step = await self.starter.begin(session, user_id)
        change = Change(room=room, sessions=[session], step=step, challenge=challenge.id)
        change.notices = tuple((name, each) for name in _LISTS for each in user_ids)
        await live_room.commit(change)
        await self.members.setup.alerts.started(session, user_id)

    async def _seated(
        self, user_ids: list[str], game_id: str, options: SessionOptions
    ) -> SessionRecord:
        """The smallest table that the rules accept, with bots in any further seats."""
        package = await self.starter.catalog.find(game_id)
        game, session = package.info, seating.new_session(package, user_ids[0])
        await self.starter.apply_options(session, options)
        obstacle = "A challenge needs a game that two can play, with bots if it takes more."
        for size in table_sizes(game):
            seating.seat_opponents(session, game, random.sample(user_ids, 2), size)
            if not (obstacle := await self.starter.why_not_startable(session)):
                return session
        raise Refused(Reason.INVALID_SETTINGS, obstacle)

    async def _allow_another_game(self, user_id: str) -> None:
        await self.members.quotas.allow_another_room(user_id)
        await self.members.quotas.allow_another_game(user_id)

    async def _remove(self, challenge: ChallengeRecord, notes: list[NoteRecord]) -> None:
        try:
            await self.store.remove(challenge.id, notes)
        except Conflict:
            raise _NoSuchChallenge from None
        self._tell(challenge)

    def _tell(self, challenge: ChallengeRecord) -> None:
        for user_id in (challenge.sender_id, challenge.receiver_id):
            for name in _LISTS:
                self.members.rooms.peers.tell_all(name, user_id)

    def _expiry(self, challenge: ChallengeRecord) -> float:
        return challenge.sent_at + self.settings.days_expiry_seconds

    async def _view(self, challenge: ChallengeRecord) -> Challenge:
        named = await self.members.views.users.named([challenge.sender_id, challenge.receiver_id])
        return Challenge(
            challenge_id=challenge.id,
            sender=named[challenge.sender_id],
            receiver=named[challenge.receiver_id],
            game_id=challenge.game_id,
            game_name=challenge.game_name,
            options=challenge.options,
            sent_at=challenge.sent_at,
            expires_at=self._expiry(challenge),
        )
