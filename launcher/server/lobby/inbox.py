"""A user's inbox: stored notes, beside the turns, challenges and requests that stand right now."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from launcher.protocol.inbox import EntryKind, Inbox, InboxEntry
from launcher.protocol.live import InboxPush, ListName
from launcher.protocol.sessions import DAY_SECONDS
from launcher.server.cluster.presence import Seen
from launcher.server.lobby.challenges import Challenges
from launcher.server.lobby.lists import Reading
from launcher.server.lobby.news import note_about
from launcher.server.model.records import SessionRecord
from launcher.server.model.steps import Step
from launcher.server.model.user_records import ChallengeRecord, NoteRecord
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.time_limits import Turn, turn_of
from launcher.server.play.views import Views
from launcher.server.store.friends import FriendStore
from launcher.server.store.notes import NoteStore

_MOST_BESIDE_TURNS = 200
_UNSTORED = (EntryKind.TURN, EntryKind.CHALLENGE, EntryKind.FRIEND_REQUEST)


class _Contents(NamedTuple):
    notes: list[NoteRecord]
    inbox: Inbox
    about: set[str]


@dataclass
class Inboxes:
    store: NoteStore
    friends: FriendStore
    challenges: Challenges
    rooms: LiveRooms
    views: Views

    async def of_user(self, user_id: str) -> Inbox:
        return (await self._contents(user_id)).inbox

    async def read(self, user_id: str) -> Reading:
        contents = await self._contents(user_id)
        return Reading(InboxPush(**dict(contents.inbox)), contents.about)

    async def mark_read(self, user_id: str, entry_ids: list[str]) -> None:
        wanted = set(entry_ids)
        await self._mark(
            user_id, [n for n in (await self._contents(user_id)).notes if n.id in wanted]
        )

    async def _mark(self, user_id: str, notes: list[NoteRecord]) -> None:
        if notes:
            stored_ids = [note.id for note in notes if note.kind not in _UNSTORED]
            unstored = [note for note in notes if note.kind in _UNSTORED]
            await self.store.mark_read(user_id, stored_ids, unstored)
            self.rooms.peers.tell_all(ListName.INBOX, user_id)

    async def _contents(self, user_id: str) -> _Contents:
        relations = await self.friends.of_user(user_id)
        challenges = await self.challenges.open(user_id, relations.friends)
        positions = await self.rooms.store.positions_of(user_id)
        stored = await self.store.of_user(user_id)
        places = await self.views.hub.presence.of_users([user_id])
        running = {record.id: record for record, _ in positions}

        def still_holds(note: NoteRecord) -> bool:
            if note.kind is EntryKind.STARTED:
                return note.session_id in running
            if note.kind is EntryKind.FRIEND_ADDED:
                return note.by in relations.friends
            return note.by not in relations.blocked

        kept = list(filter(still_holds, stored.notes))
        seen = [n for n in kept if n.id not in stored.read_ids and _has_seen(n, running, places)]
        await self._mark(user_id, seen)
        read_ids = stored.read_ids.union(note.id for note in seen)

        standing = [_of_challenge(each) for each in challenges if each.receiver_id == user_id]
        standing += [_of_request(user_id, *each) for each in relations.received.items()]
        others = sorted([*standing, *kept], key=lambda note: -note.at)[:_MOST_BESIDE_TURNS]
        turns = self._turns(user_id, positions, places)
        times = {note.id: _times_of(turn, running[turn.session_id]) for turn, note in turns}
        notes = [*(note for _, note in turns), *others]
        people = {one for note in notes for one in (note.by, *note.others) if one}
        # One read for all, though names are told apart only within each entry.
        await self.views.users.named(people)
        entries = [
            await self._entry(
                note, note.id in read_ids, times.get(note.id, {}), stored.repeats.get(note.id, 0)
            )
            for note in notes
        ]
        inbox = Inbox(entries=entries, unread=sum(not entry.read for entry in entries))
        return _Contents(notes, inbox, people | relations.everyone)

    def _turns(
        self, user_id: str, positions: list[tuple[SessionRecord, Step]], places: Seen
    ) -> list[tuple[Turn, NoteRecord]]:
        """A live game counts only while the user is away from it and another person plays."""
        turns, now = [], self.rooms.clock.now()
        for record, step in positions:
            is_away = not places.has(record.id, user_id)
            counts = record.has_days_to_move or (is_away and len(record.people_playing()) > 1)
            if counts and (turn := turn_of(user_id, record, step, now)):
                turns.append((turn, _of_turn(user_id, record, step)))
        return sorted(turns, key=lambda each: each[0])

    async def _entry(
        self, note: NoteRecord, is_read: bool, times: dict[str, Any], repeats: int
    ) -> InboxEntry:
        named = await self.views.users.named(filter(None, (note.by, *note.others)))
        return InboxEntry(
            entry_id=note.id,
            kind=note.kind,
            at=note.at,
            read=is_read,
            by=named.get(note.by),
            challenge_id=note.challenge_id,
            room_id=note.room_id,
            session_id=note.session_id,
            game_id=note.game_id,
            game_name=note.game_name,
            others=[named[other] for other in note.others],
            outcome=note.outcome,
            room_name=note.room_name,
            text=note.text,
            lines=repeats if note.kind is EntryKind.CHAT else 0,
            **times,
        )


def _has_seen(note: NoteRecord, running: dict[str, SessionRecord], places: Seen) -> bool:
    """Going to a room or a game reads its notes."""
    if note.kind is EntryKind.STARTED:
        record = running[note.session_id]
        return not any(record.seats[n].unseen for n in record.seats_of(note.user_id))
    wanted = [note.session_id, note.room_id if note.kind is EntryKind.CHAT else ""]
    return any(places.has(place, note.user_id) for place in wanted if place)


def _times_of(turn: Turn, record: SessionRecord) -> dict[str, Any]:
    return {
        "seconds_left": turn.limit,
        "paused": record.paused_at is not None,
        "days_per_turn": record.turn_seconds // DAY_SECONDS if record.has_days_to_move else 0,
    }


def _of_turn(user_id: str, record: SessionRecord, step: Step) -> NoteRecord:
    note, deadlines = note_about(record, user_id, EntryKind.TURN), step.position.deadlines
    # A deadline stays the same for the whole of a turn, also while others move.
    own = [deadlines[seat] for seat in record.seats_of(user_id) if seat in deadlines]
    note.id, note.at = f"{note.subject}/{max(own, default=step.position.version)}", step.at
    return note


def _of_challenge(challenge: ChallengeRecord) -> NoteRecord:
    return NoteRecord(
        id=f"challenge/{challenge.id}",
        user_id=challenge.receiver_id,
        subject=f"challenge/{challenge.sender_id}/{challenge.game_id}",
        kind=EntryKind.CHALLENGE,
        at=challenge.sent_at,
        by=challenge.sender_id,
        challenge_id=challenge.id,
        game_id=challenge.game_id,
        game_name=challenge.game_name,
    )


def _of_request(user_id: str, other_id: str, since: float) -> NoteRecord:
    return NoteRecord(
        id=f"request/{other_id}/{since}",
        user_id=user_id,
        subject=f"request/{other_id}",
        kind=EntryKind.FRIEND_REQUEST,
        at=since,
        by=other_id,
    )
