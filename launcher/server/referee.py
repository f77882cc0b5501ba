"""A running game: moves, departures and the result."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from launcher.protocol.errors import Reason
from launcher.protocol.games import Feature
from launcher.protocol.sessions import Departure, GameState, Move, MoveResult, Status, TextView
from launcher.rules.api import IllegalMove
from launcher.rules.engine import Engine, Position
from launcher.rules.logic import LogicFailed
from launcher.server import access
from launcher.server.errors import Refused
from launcher.server.places import Places, retried
from launcher.server.records import NudgeRecord, Seat, SessionRecord, Step
from launcher.server.starter import Starter, report_failure
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.table import Table
from launcher.server.views import game_state

_ACCEPTED = MoveResult(accepted=True)


@dataclass
class Referee:
    """Methods that take a `Table` are for a caller that holds its lock."""

    places: Places
    starter: Starter
    max_move_length: float
    # Since this process started. Bots' moves count too.
    moves: int = 0
    refused_moves: int = 0

    @retried
    async def move(self, user_id: str, session_id: str, move: Move) -> MoveResult:
        if len(move.move) > self.max_move_length:
            most = int(self.max_move_length)
            raise Refused(Reason.INVALID, f"A move can have at most {most:,} characters.")
        # A move that is stored proves that the table was current. A refusal has to ask.
        async with self.places.table(session_id, check=False) as table:
            try:
                result = await self._judge(table, user_id, move)
            except Refused as refusal:
                if refusal.reason is not Reason.UNAVAILABLE:
                    await self._require_current(table)
                raise
            if not result.accepted:
                await self._require_current(table)
                self.refused_moves += 1
            return result

    async def _judge(self, table: Table, user_id: str, move: Move) -> MoveResult:
        record = table.record
        if (seats := table.visible_seats.get(user_id)) is None:
            access.require_player(record, user_id)
        position = table.position
        # With the user in it, nobody can use up another's ids.
        move_id = f"{user_id}/{move.move_id}" if move.move_id else ""
        if move_id in table.move_ids:
            return _ACCEPTED
        if record.status is Status.FINISHED:
            raise Refused(Reason.FORBIDDEN, "The game is over.")
        seat = access.own_seat(seats, move.seat, position.game.turn)
        if record.seats[seat].unseen:
            await self.note_arrival(table, user_id)
        try:
            await self.play(table, seat, move.move, move_id)
        except IllegalMove as refusal:
            return MoveResult(accepted=False, message=str(refusal) or "That is not allowed.")
        except LogicFailed as failure:
            return MoveResult(accepted=False, message=report_failure(record, failure))
        return _ACCEPTED

    async def _require_current(self, table: Table) -> None:
        if await self.places.was_behind(table.place):
            raise Conflict

    async def state(
        self, user_id: str, session_id: str, wanted_seat: int | None, with_legal_moves: bool
    ) -> GameState:
        async with self.places.table(session_id) as table:
            access.require_player(table.record, user_id)
            record, position = table.record, table.position
            seat = access.own_seat(
                table.visible_seats.get(user_id), wanted_seat, position.game.turn
            )
        with _explained(record):
            moves = await self._legal_moves(table, position, seat) if with_legal_moves else None
        return game_state(record, position, seat, moves)

    async def text(self, user_id: str, session_id: str, wanted_seat: int | None) -> TextView:
        async with self.places.table(session_id) as table:
            record = table.record
            access.require_onlooker(record, table.place.room, user_id)
            if Feature.TEXT not in record.features:
                raise Refused(Reason.INVALID, "This game has no text view.")
            position, seat = table.position, None
            if wanted_seat is not None or table.visible_seats.get(user_id):
                seat = access.own_seat(
                    table.visible_seats.get(user_id), wanted_seat, position.game.turn
                )
        with _explained(record):
            text = await (await self.engine(table)).view_text(position, seat)
            moves = None if seat is None else await self._legal_moves(table, position, seat)
        return TextView(version=position.version, text=text, legal_moves=moves)

    async def _legal_moves(self, table: Table, position: Position, seat: int) -> list[str] | None:
        if Feature.LEGAL_MOVES not in table.record.features:
            return None
        return await (await self.engine(table)).legal_moves(position, seat)

    async def engine(self, table: Table) -> Engine:
        table.engine = table.engine or await self.starter.engine(lambda: table.record)
        return table.engine

    async def play(self, table: Table, seat: int, move: str, move_id: str = "") -> None:
        engine = table.engine or await self.engine(table)
        position = await engine.move(table.position, seat, move)
        await self._advance(table, Step(table.record.id, "move", position, seat, move, move_id))
        self.moves += 1

    async def tick(self, table: Table) -> None:
        engine, seats = await self.engine(table), table.record.seats
        position = await engine.tick(table.position)
        if position.game.finished and len(seats) == 2 and any(map(_never_saw, seats.values())):
            await self.call_off(table, "The game ended before both players had seen it.")
            return
        await self._advance(table, Step(session_id=table.record.id, kind="tick", position=position))

    async def resign(self, table: Table, user_id: str, departure: Departure) -> None:
        """Leave for good, also a seat that a stand-in was keeping."""
        if table.record.status is not Status.RUNNING:
            return
        seats = table.record.seats_of(user_id)
        if kept := [number for number in seats if table.record.seats[number].awaits_return]:
            draft = table.record.draft()
            for number in kept:
                draft.seats[number].departure = departure
            await self.places.commit(Change(sessions=[draft]))
        await self.withdraw(table, table.record.seats_played_by(user_id), departure)

    async def withdraw(self, table: Table, seats: list[int], departure: Departure) -> None:
        """Take these seats out of a running game, as the rules or else the engine see fit."""
        done = 0
        while done < len(seats) and table.record.status is Status.RUNNING:
            try:
                await self._withdraw_first(table, seats[done:], departure)
                done += 1
            except Conflict:
                # Once one has left, all are marked as gone, and a fresh start would skip the rest.
                if not (done and await self.places.was_behind(table.place)):
                    raise

    async def _withdraw_first(self, table: Table, seats: list[int], departure: Departure) -> None:
        number, draft = seats[0], table.record.draft()
        for leaving in seats:
            draft.seats[leaving].departure = departure
            draft.seats[leaving].unrated |= _never_saw(draft.seats[leaving])
        draft.nudge = _nudge_for(draft.nudge, lambda seat: seat not in seats)
        position = await self._position_without(table, draft, number)
        if position is None:
            draft.seats[number].stand_in = True
            draft.seats[number].bot_level = await self.starter.stand_in_level(draft)
            await self.places.commit(Change(sessions=[draft]))
            return
        if position.game.finished:
            draft.ended_by = number
        step = Step(session_id=draft.id, kind="leave", position=position, seat=number)
        await self._advance(table, step, draft)

    async def note_arrival(self, table: Table, user_id: str, sees_no_clock: bool = False) -> None:
        """They have now seen the game, and take over from any stand-in that kept their seat."""
        record = table.record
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
                draft.nudge = draft.nudge.model_copy(update={"then": "call_off"})
        await self.places.commit(Change(sessions=[draft]))

    async def call_off(self, table: Table, why: str) -> None:
        draft = table.record.draft()
        draft.ending = why
        position = (await self.engine(table)).end(table.position, None)
        await self._advance(table, Step(session_id=draft.id, kind="end", position=position), draft)

    async def _position_without(
        self, table: Table, draft: SessionRecord, number: int
    ) -> Position | None:
        engine = await self.engine(table)
        two_players = len(draft.seats) <= 2
        # Nobody may win by removing the opponent, or by starting a game behind their back.
        seat = draft.seats[number]
        is_blameless = seat.departure is Departure.KICKED or _never_saw(seat)
        if (two_players and is_blameless) or not (two_players or draft.people_playing()):
            return engine.end(table.position, None)
        gone = [other for other, each in draft.seats.items() if each.departure]
        try:
            position = await engine.leave(table.position, number, gone)
        except LogicFailed as failure:
            # Broken rules must not keep anyone at the table.
            report_failure(draft, failure)
            position = engine.leave_by_default(table.position, gone)
        if position and not position.game.finished and not draft.people_playing():
            return engine.end(table.position, None)
        return position

    def _advance(
        self, table: Table, step: Step, draft: SessionRecord | None = None
    ) -> Awaitable[None]:
        if step.position.game.finished:
            ending = {"status": Status.FINISHED, "finished_at": step.at}
            draft = (draft or table.record).model_copy(
                update={**ending, "nudge": None, "paused_at": None}
            )
        elif (nudge := (draft or table.record).nudge) and table.engine:
            left = _nudge_for(nudge, partial(_is_still_idle, table.engine, table, step))
            if left != nudge:
                draft = (draft or table.record).model_copy(update={"nudge": left})
        if draft is None:
            return self.places.commit_step(table, step)
        return self.places.commit(Change(sessions=[draft], step=step))


def _never_saw(seat: Seat) -> bool:
    return seat.unseen and seat.departure is not Departure.RESIGNED


def _is_still_idle(engine: Engine, table: Table, step: Step, seat: int) -> bool:
    before, after = table.position.game, step.position.game
    if after.turn is None:
        return step.kind != "move" or step.seat in table.bot_seats
    return engine.is_same_turn(before, after, seat, step.seat if step.kind == "move" else None)


def _nudge_for(nudge: NudgeRecord | None, is_idle: Callable[[int], bool]) -> NudgeRecord | None:
    seats = list(filter(is_idle, nudge.seats)) if nudge else []
    return nudge.model_copy(update={"seats": seats}) if nudge and seats else None


@contextmanager
def _explained(record: SessionRecord) -> Iterator[None]:
    try:
        yield
    except LogicFailed as failure:
        raise Refused(Reason.LOGIC_FAILED, report_failure(record, failure)) from None
