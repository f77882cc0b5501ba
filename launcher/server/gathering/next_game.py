"""What follows a finished game: a rematch at once, or the room's next waiting session."""

import json
from contextlib import nullcontext
from dataclasses import dataclass

from launcher.packages.settings import settings_problem_async
from launcher.protocol.base import Settings
from launcher.protocol.errors import Reason
from launcher.protocol.games import Feature, GameInfo, supports_bots
from launcher.protocol.sessions import Departure, Status
from launcher.server import access
from launcher.server.errors import Refused
from launcher.server.gathering import seating
from launcher.server.gathering.lobby import Lobby
from launcher.server.places import Places, retried
from launcher.server.records import RoomRecord, Seat, SessionRecord, is_bot
from launcher.server.starter import Starter
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.table import Table
from launcher.server.views import Views


@dataclass
class NextGame:
    places: Places
    lobby: Lobby
    starter: Starter
    views: Views

    @retried
    async def back_to_room(self, user_id: str, room_id: str) -> None:
        async with self.places.room(room_id) as room:
            access.require_member(room, user_id)
            table = self._open_to_rematch(room)
            if table is None:
                return
            finished = table.record
            if user_id in _voters(finished):
                await self.places.commit(Change(sessions=[_with_vote(finished, user_id, False)]))
            if room.session_id != finished.id:
                return
            present = [user_id, *self.views.present_in(room)]
            staying = [one for one in room.members if one in present or not _dropped(finished, one)]
            session = await self._successor(finished, room, staying)
            # At a full table the winners stay on, and someone who waited replaces a loser.
            winners = table.position.game.winners
            seated = sorted(session.seats, reverse=True)
            yielding = [seat for seat in seated if seat not in winners]
            waited = _waited(room, finished, present)
            seating.seat_waiting(session, waited, yielding[: len(seated) - 1])
            draft = room.draft()
            draft.move_on_to(session)
            draft.finished_id = finished.id
            await self.lobby.save(session, draft)

    @retried
    async def vote(self, user_id: str, session_id: str, agree: bool) -> None:
        async with self.places.table(session_id) as table:
            room = table.place.room
            access.require_player(table.record, user_id)
            if table.record.status is not Status.FINISHED:
                raise Refused(Reason.INVALID, "This game has not finished.")
            if table.record.rematch_id:
                return
            if table.record.room_id and not (room and user_id in room.members):
                raise Refused(Reason.FORBIDDEN, "You have left this room.")
            if agree and room and self._open_to_rematch(room) is not table:
                raise Refused(Reason.INVALID, "The room has moved on to another game.")
            finished = _with_vote(table.record, user_id, agree)
            if not (agree and await self._go_on_if_agreed(finished, room, user_id)):
                await self.places.commit(Change(sessions=[finished]))

    @retried
    async def someone_left(self, room_id: str) -> None:
        """A rematch may have been waiting only for them."""
        try:
            async with self.places.room(room_id) as room:
                table = self._open_to_rematch(room)
                if table and _voters(table.record):
                    await self._go_on_if_agreed(table.record.draft(), room, "")
        except Conflict:
            raise
        except Refused:
            return

    def _open_to_rematch(self, room: RoomRecord) -> Table | None:
        """The room's last game, until another one starts."""
        table = self.places.held_table(room.session_id)
        if table is None or table.record.status is Status.WAITING:
            table = self.places.held_table(room.finished_id)
        finished = table and table.record.status is Status.FINISHED and not table.record.rematch_id
        return table if finished else None

    async def _go_on_if_agreed(
        self, finished: SessionRecord, room: RoomRecord | None, by: str
    ) -> bool:
        """Start the rematch, or ask again if it must differ. False if nothing was stored."""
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
            await self.places.commit(Change(sessions=[finished]))
            return True
        change = Change(sessions=[finished, session], step=await self.starter.begin(session, by))
        finished.rematch_id = session.id
        if room:
            change.deleted_session = "" if room.session_id == finished.id else room.session_id
            change.room = room.draft()
            change.room.move_on_to(session)
        async with nullcontext() if room else self.places.new(session.id):
            await self.places.commit(change)
        await self.lobby.alerts.started(session, by or session.host_id)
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
        if with_newcomers == session or await self.starter.obstacle(with_newcomers):
            return session
        return with_newcomers

    async def _successor(
        self, finished: SessionRecord, room: RoomRecord | None, staying: list[str]
    ) -> SessionRecord:
        """A waiting session like the finished one, on the game's current version."""
        package = self.starter.catalog.current(finished.game_id)
        host_id = room.host_id if room else finished.host_id
        session = seating.new_session(package, host_id, finished.room_id)
        session.settings = await _still_allowed(package.info, finished.settings)
        session.turn_seconds = finished.turn_seconds if Feature.TURN in session.features else 0
        for number in session.free_seats():
            seat = finished.seats.get(number)
            if seat and is_bot(seat.user_id):
                session.seats[number] = Seat(user_id=seat.user_id, bot_level=seat.bot_level)
            elif seat and seat.user_id in staying:
                session.seats[number] = Seat(user_id=seat.user_id)
        return session


async def _still_allowed(game: GameInfo, wanted: Settings) -> Settings:
    """The game's defaults, with as much of `wanted` as its schema accepts."""
    settings, schema = dict(game.default_settings), game.settings_schema
    if not await settings_problem_async(schema, settings | wanted):
        return settings | wanted
    for name, value in wanted.items():
        if not await settings_problem_async(schema, settings | {name: value}):
            settings[name] = value
    return settings


def _question(finished: SessionRecord, rematch: SessionRecord) -> str:
    """What the players have to agree to, because a new version of the game has come."""
    changes = [
        f"{name} set to {json.dumps(rematch.settings[name], ensure_ascii=False)}"
        if name in rematch.settings
        else f"no {name}"
        for name, value in finished.settings.items()
        if (name, value) not in rematch.settings.items()
    ]
    if finished.turn_seconds != rematch.turn_seconds:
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
