"""What a change of a room means for inboxes. Any notes are stored in the same transaction.

A move stores none, and in a live game whose players are all there it tells nobody either.
"""

from collections.abc import Iterator

from launcher.protocol.inbox import EntryKind
from launcher.protocol.live import ListName
from launcher.protocol.sessions import Departure, Status
from launcher.server.model.records import RoomRecord, SessionRecord
from launcher.server.model.scoring import outcome_for
from launcher.server.model.steps import Step
from launcher.server.model.user_records import NoteRecord
from launcher.server.play.room import LiveRoom, LiveSession
from launcher.server.play.views import Views
from launcher.server.store.changes import Change


def note_about(session: SessionRecord, user_id: str, kind: EntryKind) -> NoteRecord:
    """A game's result takes the place of the note that it has started."""
    others = (seat.user_id for _, seat in sorted(session.seats.items()))
    return NoteRecord(
        user_id=user_id,
        subject=f"{'turn' if kind is EntryKind.TURN else 'game'}/{session.id}",
        kind=kind,
        room_id=session.room_id,
        session_id=session.id,
        game_id=session.game_id,
        game_name=session.game_name,
        others=[other for other in dict.fromkeys(others) if other != user_id],
    )


class News:
    def __init__(self, views: Views) -> None:
        self._views = views
        self._is_present = views.hub.is_present

    def add_to(self, room: LiveRoom, change: Change) -> None:
        change.notes += tuple(self._notes(room, change))
        told = {note.user_id for note in change.notes}
        told.update(*map(self._followers, change.sessions))
        _tell(change, told)

    def add_to_step(self, live: LiveSession, change: Change) -> None:
        if (live.absent or live.record.has_days_to_move) and change.step:
            turn_takers = _turn_takers(live, change.step)
            _tell(change, turn_takers.intersection(self._followers(live.record)))

    def _followers(self, record: SessionRecord) -> list[str]:
        """Those whose inbox can hold a turn in this game."""
        if record.status is Status.WAITING:
            return []
        return [
            user_id
            for user_id in record.people()
            if record.has_days_to_move or not self._is_present(record.id, user_id)
        ]

    def _notes(self, room: LiveRoom, change: Change) -> Iterator[NoteRecord]:
        before = room.record_if_any
        if before and change.room and change.room.chat_lines_sent > before.chat_lines_sent:
            yield from self._of_chat(change.room)
        if (step := change.step) is None:
            return
        for record in (each for each in change.sessions if each.id == step.session_id):
            if record.status is Status.FINISHED:
                yield from self._of_result(record, step)
            # Quick match tells its players itself.
            elif step.kind == "start" and not change.tickets:
                places = [room.id, *(each.id for each in change.sessions)]
                yield from self._of_start(record, places)

    def _of_chat(self, room: RoomRecord) -> Iterator[NoteRecord]:
        line = room.chat[-1]
        for user_id in room.members:
            if user_id != line.user_id and not self._views.is_in_room(room, user_id):
                yield NoteRecord(
                    user_id=user_id,
                    # One for each writer, so that a blocked one hides nobody else's line.
                    subject=f"chat/{room.id}/{line.user_id}",
                    kind=EntryKind.CHAT,
                    by=line.user_id,
                    room_id=room.id,
                    session_id=room.session_id,
                    room_name=room.name,
                    text=line.text,
                )

    def _of_start(self, record: SessionRecord, places: list[str]) -> Iterator[NoteRecord]:
        for user_id in sorted({seat.user_id for seat in record.seats.values() if seat.unseen}):
            if not any(self._is_present(place, user_id) for place in places):
                yield note_about(record, user_id, EntryKind.STARTED)

    def _of_result(self, record: SessionRecord, step: Step) -> Iterator[NoteRecord]:
        for user_id in record.people():
            departure = record.seats[record.seats_of(user_id)[0]].departure
            if departure is not Departure.RESIGNED and not self._is_present(record.id, user_id):
                note = note_about(record, user_id, EntryKind.RESULT)
                note.outcome = outcome_for(user_id, record, step.position)
                yield note


def _tell(change: Change, user_ids: set[str]) -> None:
    change.notices += tuple((ListName.INBOX, user_id) for user_id in sorted(user_ids))


def _turn_takers(live: LiveSession, step: Step) -> set[str]:
    """Those for whom this step may begin or end a turn."""
    before, after, seats = live.position.game, step.position.game, live.record.seats
    if step.kind == "tick" and (before.turn, before.turn_number) == (after.turn, after.turn_number):
        return set()
    return {seats[n].user_id for n in (*(before.turn or ()), *(after.turn or ())) if n in seats}
