"""A running game: moves, ticks, departures and the result."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import Departure, Move, MoveResult, Status
from launcher.rules.api import IllegalMove
from launcher.rules.engine import Engine, Position
from launcher.rules.logic import LogicFailed
from launcher.server.model.access import require_player
from launcher.server.model.errors import Refused
from launcher.server.model.records import NudgeRecord, OfferRecord, PauseRecord, Seat, SessionRecord
from launcher.server.model.steps import Step
from launcher.server.play.room import LiveSession
from launcher.server.play.starter import Starter, report_failure
from launcher.server.store.changes import Change

_ACCEPTED = MoveResult(accepted=True)


@dataclass
class Referee:
    starter: Starter
    max_move_length: float
    # Since this process started. Bots' moves count too.
    moves: int = 0
    refused_moves: int = 0

    async def move(self, session: LiveSession, user_id: str, move: Move) -> MoveResult:
        """A person's move: check the seat, step the engine, commit."""
        # With the user in it, nobody can use up another's ids.
        move_id = f"{user_id}/{move.move_id}" if move.move_id else ""
        if move_id in session.move_ids:
            return _ACCEPTED
        seat = self._seat_to_move(session, user_id, move)
        if session.record.pause and session.record.pause.until is not None:
            return await self._refusal(session, "The game is paused.")
        if session.record.seats[seat].unseen:
            await self.note_arrival(session, user_id)

        engine = session.engine or await self.engine(session)
        try:
            position = await engine.move(session.position, seat, move.move)
        except IllegalMove as refusal:
            return await self._refusal(session, str(refusal) or "That is not allowed.")
        except LogicFailed as failure:
            return await self._refusal(session, report_failure(session.record, failure))

        await self.commit(
            session, Step(session.record.id, "move", position, seat, move.move, move_id)
        )
        return _ACCEPTED

    async def move_for_bot(self, session: LiveSession, seat: int, move: str) -> None:
        position = await (await self.engine(session)).move(session.position, seat, move)
        await self.commit(session, Step(session.record.id, "move", position, seat, move))

    async def tick(self, session: LiveSession) -> None:
        position = await (await self.engine(session)).tick(session.position)
        seats = session.record.seats.values()
        if position.game.finished and len(seats) == 2 and any(map(_never_saw, seats)):
            await self.call_off(session, "The game ended before both players had seen it.")
        else:
            await self.commit(session, Step(session.record.id, "tick", position))

    async def flag(self, session: LiveSession, seat: int) -> None:
        """The seat's bank is empty."""
        position = None
        try:
            position = await (await self.engine(session)).flag(session.position, seat)
        except LogicFailed as failure:
            # Broken rules must not stop the clock.
            report_failure(session.record, failure)
        if position is None:
            await self.withdraw(session, [seat], Departure.TIMED_OUT)
        else:
            await self.commit(session, Step(session.record.id, "flag", position, seat))

    async def note_arrival(
        self, session: LiveSession, user_id: str, sees_no_clock: bool = False
    ) -> None:
        """They have now seen the game, and take over from any stand-in that kept their seat."""
        record = session.record
        if record.status is not Status.RUNNING:
            return
        seats = [seat for seat in record.seats.values() if seat.user_id == user_id]
        if not any(s.unseen or s.awaits_return or sees_no_clock > s.sees_no_clock for s in seats):
            return
        draft = record.draft()
        for number in draft.seats_of(user_id):
            seat = draft.seats[number]
            seat.unseen = False
            seat.sees_no_clock |= sees_no_clock
            if seat.awaits_return:
                seat.departure, seat.stand_in, seat.bot_level = None, False, ""
            if sees_no_clock and draft.nudge and number in draft.nudge.seats:
                draft.nudge = replace(draft.nudge, then="call_off")
        await session.room.commit(Change(sessions=[draft]))

    async def resign(self, session: LiveSession, user_id: str, departure: Departure) -> None:
        """Leave for good, also a seat that a stand-in was keeping."""
        record = session.record
        if record.status is not Status.RUNNING:
            return
        if kept := [seat for seat in record.seats_of(user_id) if record.seats[seat].awaits_return]:
            draft = record.draft()
            for seat in kept:
                draft.seats[seat].departure = departure
            await session.room.commit(Change(sessions=[draft]))
        await self.withdraw(session, record.seats_played_by(user_id), departure)

    async def withdraw(self, session: LiveSession, seats: list[int], departure: Departure) -> None:
        """Take these seats out of a running game, one commit each."""
        for done in range(len(seats)):
            if session.record.status is Status.RUNNING:
                await self._withdraw_first(session, seats[done:], departure)

    async def ends_if_kicked(self, session: LiveSession, user_id: str) -> bool:
        """Tries the departure on the rules and stores nothing."""
        seats, position = session.record.seats_played_by(user_id), session.position
        draft = _without(session.record, seats, Departure.KICKED)
        for seat in seats:
            position = await self._position_without(session, position, draft, seat) or position
            if position.game.finished:
                return True
        return False

    async def call_off(self, session: LiveSession, why: str) -> None:
        draft = session.record.draft()
        draft.ending = why
        position = (await self.engine(session)).end(session.position, None)
        await self.commit(session, Step(draft.id, "end", position), draft)

    async def engine(self, session: LiveSession) -> Engine:
        session.engine = session.engine or await self.starter.engine(session.record, session.now)
        return session.engine

    def _seat_to_move(self, session: LiveSession, user_id: str, move: Move) -> int:
        record = session.record
        if len(move.move) > self.max_move_length:
            most = int(self.max_move_length)
            raise Refused(Reason.INVALID, f"A move can have at most {most:,} characters.")
        seats = session.seating.visible_seats.get(user_id, ())
        if record.status is Status.RUNNING and len(seats) == 1 and move.seat in (None, *seats):
            return seats[0]
        require_player(record, user_id)
        if record.status is Status.FINISHED:
            raise Refused(Reason.FORBIDDEN, "The game is over.")
        return record.own_seat(user_id, move.seat, session.position.game.turn)

    async def _refusal(self, session: LiveSession, why: str) -> MoveResult:
        await session.room.require_current()
        self.refused_moves += 1
        return MoveResult(accepted=False, message=why)

    async def _withdraw_first(
        self, session: LiveSession, seats: list[int], departure: Departure
    ) -> None:
        first, all_gone = seats[0], _without(session.record, seats, departure)
        position = await self._position_without(session, session.position, all_gone, first)
        if position and position.game.finished:
            all_gone.ended_by = first
            await self.commit(session, Step(all_gone.id, "leave", position, first), all_gone)
            return
        draft = _without(session.record, [first], departure)
        if position:
            await self.commit(session, Step(draft.id, "leave", position, first), draft)
            return
        draft.seats[first].stand_in = True
        draft.seats[first].bot_level = await self.starter.stand_in_level(draft)
        await session.room.commit(Change(sessions=[draft]))

    async def _position_without(
        self, session: LiveSession, before: Position, draft: SessionRecord, number: int
    ) -> Position | None:
        """None if a bot is to take the seat."""
        engine, seat, two_players = (
            await self.engine(session),
            draft.seats[number],
            len(draft.seats) <= 2,
        )
        # Nobody may win by removing the opponent, or by starting a game behind their back.
        is_blameless = seat.departure is Departure.KICKED or _never_saw(seat)
        if (two_players and is_blameless) or not (two_players or draft.people_playing()):
            return engine.end(before, None)
        gone = [other for other, each in draft.seats.items() if each.departure]
        try:
            position = await engine.leave(before, number, gone)
        except LogicFailed as failure:
            # Broken rules must not keep anyone in the game.
            report_failure(draft, failure)
            position = engine.leave_by_default(before, gone)
        if position and not position.game.finished and not draft.people_playing():
            return engine.end(before, None)
        return position

    async def commit(
        self, session: LiveSession, step: Step, draft: SessionRecord | None = None
    ) -> None:
        record = draft or session.record
        if step.position.game.finished:
            draft = replace(record)
            draft.finish_with(step)
        elif record.nudge or record.offer or record.declined:
            is_idle = partial(_is_still_idle, await self.engine(session), session, step)
            nudge, offer = _nudge_for(record.nudge, is_idle), _offer_after(record, step)
            declined = record.declined if step.kind == "tick" else None
            if (nudge, offer, declined) != (record.nudge, record.offer, record.declined):
                draft = replace(record, nudge=nudge, offer=offer, declined=declined)
        await session.room.commit(Change(sessions=[draft] if draft else [], step=step))
        self.moves += step.kind == "move"


def _without(record: SessionRecord, seats: list[int], departure: Departure) -> SessionRecord:
    draft = record.draft()
    for seat in (draft.seats[number] for number in seats):
        seat.departure = departure
        seat.unrated |= _never_saw(seat)
    draft.nudge = _nudge_for(draft.nudge, lambda number: number not in seats)
    draft.offer, draft.pause = None, _pause_after_departure(draft)
    return draft


def _pause_after_departure(record: SessionRecord) -> PauseRecord | None:
    """A request lapses. A pause goes on, unless all who remain want it to end."""
    pause = record.pause
    if pause is None or pause.until is None:
        return None
    # Without it, the timekeeper lets the time run again.
    return None if set(pause.agreed).issuperset(record.people_playing()) else pause


def _offer_after(record: SessionRecord, step: Step) -> OfferRecord | None:
    """A person's move ends an offer, but one may offer a draw and then move."""
    offer, mover = record.offer, record.seats.get(-1 if step.seat is None else step.seat)
    if offer is None or mover is None or mover.played_by_bot:
        return offer
    is_own_move = step.kind == "move" and mover.user_id == offer.by
    return offer if is_own_move and offer.kind == "draw" else None


def _never_saw(seat: Seat) -> bool:
    return seat.unseen and seat.departure is not Departure.RESIGNED


def _is_still_idle(engine: Engine, session: LiveSession, step: Step, seat: int) -> bool:
    before, after = session.position.game, step.position.game
    if after.turn is None:
        return step.kind != "move" or step.seat in session.record.bot_seats
    return engine.is_same_turn(before, after, seat, step.seat if step.kind == "move" else None)


def _nudge_for(nudge: NudgeRecord | None, is_idle: Callable[[int], bool]) -> NudgeRecord | None:
    seats = list(filter(is_idle, nudge.seats)) if nudge else []
    return replace(nudge, seats=seats) if nudge and seats else None
