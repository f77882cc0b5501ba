"""What follows a finished game: a rematch at once, or the room's next waiting session."""

import json
from dataclasses import dataclass

from launcher.packages.settings import settings_for, settings_problem_async
from launcher.protocol.base import Settings
from launcher.protocol.errors import Reason
from launcher.protocol.games import Feature, GameInfo, supports_bots
from launcher.protocol.sessions import Departure, Status
from launcher.server.lobby import seating
from launcher.server.lobby.setup import SessionSetup
from launcher.server.model import access
from launcher.server.model.errors import Refused
from launcher.server.model.records import RoomRecord, Seat, SessionRecord, is_bot
from launcher.server.play.room import LiveRoom, LiveSession
from launcher.server.play.starter import Starter
from launcher.server.play.views import Views
from launcher.server.store.changes import Change


@dataclass
class NextGame:
    setup: SessionSetup
    starter: Starter
    views: Views

    async def back_to_room(self, live_room: LiveRoom, user_id: str) -> None:
        room = live_room.record
        access.require_member(room, user_id)
        live = _open_to_rematch(live_room)
        if live is None:
            return
        finished = live.record
        if user_id in _voters(finished):
            await live_room.commit(Change(sessions=[_with_vote(finished, user_id, False)]))
        if room.session_id != finished.id:
            return
        present = [user_id, *self.views.present_in(room)]
        staying = [one for one in room.members if one in present or not _dropped(finished, one)]
        session = await self._successor(finished, room, staying)
        # In a full game the winners stay on, and someone who waited replaces a loser.
        winners = live.position.game.winners
        seated = sorted(session.seats, reverse=True)
        yielding = [seat for seat in seated if seat not in winners]
        waited = _waited(room, finished, present)
        seating.seat_waiting(session, waited, yielding[: len(seated) - 1])
        draft = live_room.moved_on_to(session)
        draft.finished_id = finished.id
        await self.setup.save(live_room, session, draft)

    async def vote(self, live: LiveSession, user_id: str, agree: bool) -> None:
        room = live.room_record
        access.require_player(live.record, user_id)
        if live.record.status is not Status.FINISHED:
            raise Refused(Reason.INVALID, "This game has not finished.")
        if live.record.rematch_id:
            return
        if live.record.room_id and not (room and user_id in room.members):
            raise Refused(Reason.FORBIDDEN, "You have left this room.")
        if agree and room and _open_to_rematch(live.room) is not live:
            raise Refused(Reason.INVALID, "The room has moved on to another game.")
        finished = _with_vote(live.record, user_id, agree)
        if not (agree and await self._go_on_if_agreed(live.room, finished, user_id)):
            await live.room.commit(Change(sessions=[finished]))

    async def someone_left(self, live_room: LiveRoom) -> None:
        """A rematch may have been waiting only for them."""
        live = _open_to_rematch(live_room) if live_room.record_if_any else None
        if live and _voters(live.record):
            try:
                await self._go_on_if_agreed(live_room, live.record.draft(), "")
            except Refused as refusal:
                # Whatever stands in the way of a rematch is no reason to refuse a departure.
                if refusal.reason is Reason.UNAVAILABLE:
                    raise

    async def _go_on_if_agreed(self, live_room: LiveRoom, finished: SessionRecord, by: str) -> bool:
        """Start the rematch, or ask again if it must differ. False if nothing was stored."""
        room = live_room.record_if_any
        access.require_no_tournament(room)
        players = _still_here(finished, room)
        if len(players) < min(len(finished.people()), 2):
            raise Refused(Reason.INVALID, "The other players have left.")
        if not _voters(finished).issuperset(players):
            return False
        session = await self._seat_rematch(finished, room, players)
        question = _question(finished, session)
        if question not in ("", finished.rematch_question):
            finished.rematch_question = question
            for seat in finished.seats.values():
                seat.wants_rematch = False
            await live_room.commit(Change(sessions=[finished]))
            return True
        change = Change(sessions=[finished, session], step=await self.starter.begin(session, by))
        finished.rematch_id = session.id
        if room:
            change.deleted_session = "" if room.session_id == finished.id else room.session_id
            change.room = live_room.moved_on_to(session)
        await live_room.commit(change)
        await self.setup.alerts.started(session, by or session.host_id)
        return True

    async def _seat_rematch(
        self, finished: SessionRecord, room: RoomRecord | None, players: list[str]
    ) -> SessionRecord:
        session = await self._successor(finished, room, players)
        if supports_bots(session.features):
            game = await self.starter.game_of(session)
            for number in set(finished.seats).intersection(session.free_seats()):
                seating.seat_bot(session, game, number)
        seating.rotate(session)
        with_newcomers = session.draft()
        if room:
            waited = _waited(room, finished, self.views.present_in(room))
            seating.seat_waiting(with_newcomers, waited)
        # Some games take only certain numbers of players, and the rematch comes first.
        if with_newcomers == session or await self.starter.why_not_startable(with_newcomers):
            return session
        return with_newcomers

    async def _successor(
        self, finished: SessionRecord, room: RoomRecord | None, staying: list[str]
    ) -> SessionRecord:
        """A waiting session like the finished one, on the game's current version."""
        package = await self.starter.catalog.find(finished.game_id)
        host_id = room.host_id if room else finished.host_id
        session = seating.new_session(package, host_id, finished.room_id)
        session.settings = await _still_allowed(package.info, finished.settings)
        session.turn_seconds = finished.turn_seconds if Feature.TURN in session.features else 0
        session.clock = finished.clock if Feature.TURN in session.features else None
        for number in session.free_seats():
            seat = finished.seats.get(number)
            if seat and is_bot(seat.user_id):
                session.seats[number] = Seat(user_id=seat.user_id, bot_level=seat.bot_level)
            elif seat and seat.user_id in staying:
                session.seats[number] = Seat(user_id=seat.user_id)
        return session


def _open_to_rematch(live_room: LiveRoom) -> LiveSession | None:
    """The room's last game, until another one starts."""
    live = live_room.current
    if live is None or live.record.status is Status.WAITING:
        live = live_room.sessions.get(live_room.record.finished_id)
    finished = live and live.record.status is Status.FINISHED and not live.record.rematch_id
    return live if finished else None


async def _still_allowed(game: GameInfo, wanted: Settings) -> Settings:
    """The game's defaults, with as much of `wanted` as its schema accepts."""
    settings, schema = dict(game.default_settings), game.settings_schema
    if not await settings_problem_async(schema, settings | wanted):
        return settings_for(game, wanted)
    for name, value in wanted.items():
        if not await settings_problem_async(schema, settings | {name: value}):
            settings[name] = value
    return settings_for(game, settings)


def _question(finished: SessionRecord, rematch: SessionRecord) -> str:
    """What the players have to agree to, because a new version of the game has come."""
    changes = [
        f"{name} set to {json.dumps(rematch.settings[name], ensure_ascii=False)}"
        if name in rematch.settings
        else f"no {name}"
        for name, value in finished.settings.items()
        if (name, value) not in rematch.settings.items()
    ]
    if (finished.turn_seconds, finished.clock) != (rematch.turn_seconds, rematch.clock):
        changes.append("no clock")
    if not changes:
        return ""
    return f"The game has a new version. Play again with {', '.join(changes)}?"


def _waited(room: RoomRecord, finished: SessionRecord, present: list[str]) -> list[str]:
    """Only those still there, or the next game would stand still at their seat."""
    return [one for one in room.wanting_seats() if one in present and not finished.seats_of(one)]


def _dropped(finished: SessionRecord, user_id: str) -> bool:
    seats = (finished.seats[number] for number in finished.seats_of(user_id))
    return any(seat.departure is Departure.DROPPED for seat in seats)


def _voters(finished: SessionRecord) -> set[str]:
    return {seat.user_id for seat in finished.seats.values() if seat.wants_rematch}


def _with_vote(finished: SessionRecord, user_id: str, agree: bool) -> SessionRecord:
    draft = finished.draft()
    for number in draft.seats_of(user_id):
        draft.seats[number].wants_rematch = agree
    return draft


def _still_here(finished: SessionRecord, room: RoomRecord | None) -> list[str]:
    """Whose agreement a rematch needs. Someone who dropped out counts once they ask for it."""

    def counts(user_id: str) -> bool:
        seat = finished.seats[finished.seats_of(user_id)[0]]
        dropped = _dropped(finished, user_id) and len(finished.seats) > 2
        return (seat.wants_rematch or not dropped) and (room is None or user_id in room.members)

    return list(filter(counts, finished.people()))
