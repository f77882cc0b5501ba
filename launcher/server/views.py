"""Everything that goes out about a room or a game, built field by field from what is allowed."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from launcher.protocol.rooms import ChatLine, Member, Room, RoomSummary
from launcher.protocol.sessions import (
    Departure,
    GameState,
    Nudge,
    Player,
    Replay,
    ReplayStep,
    Result,
    Session,
    Status,
    Update,
)
from launcher.protocol.users import User
from launcher.rules.engine import Position
from launcher.server.game_clock import GameClock
from launcher.server.hub import Hub
from launcher.server.people.users import Users
from launcher.server.records import RoomRecord, SessionRecord, Step
from launcher.server.table import Table
from launcher.server.waiting import has_clock, person_deadlines

_DEPARTURES = {
    Departure.RESIGNED: "{} resigned.",
    Departure.DROPPED: "{} dropped out and did not come back.",
    Departure.TIMED_OUT: "{} ran out of time.",
    Departure.KICKED: "{} was removed by the host.",
}


@dataclass
class Views:
    users: Users
    hub: Hub
    clock: GameClock
    grace_seconds: float

    async def room(self, room: RoomRecord, table: Table | None, with_chat: bool = True) -> Room:
        chat = room.chat if with_chat else []
        named = await self.users.named([*room.members, *(line.user_id for line in chat)])
        return Room(
            room_id=room.id,
            invite_code=room.invite_code,
            display_name=room.name,
            host_id=room.host_id,
            listed=room.listed,
            among_strangers=room.among_strangers,
            members=[
                Member(
                    user_id=user_id,
                    display_name=named[user_id].display_name,
                    present=self.is_in_room(room, user_id),
                    ready=membership.ready,
                )
                for user_id, membership in room.members.items()
            ],
            session_id=room.session_id,
            session=await self.session(table) if table else None,
            chat=[
                ChatLine(
                    number=line.number,
                    user=named[line.user_id],
                    text=line.text,
                    sent_at=line.sent_at,
                )
                for line in chat
            ],
        )

    def is_in_room(self, room: RoomRecord, user_id: str) -> bool:
        return any(self.hub.is_present(place, user_id) for place in (room.id, room.session_id))

    def present_in(self, room: RoomRecord) -> list[str]:
        return [user_id for user_id in room.members if self.is_in_room(room, user_id)]

    async def summary(self, room: RoomRecord, session: SessionRecord | None) -> RoomSummary:
        return RoomSummary(
            invite_code=room.invite_code,
            display_name=room.name,
            host_name=(await self.users.named([room.host_id]))[room.host_id].display_name,
            member_count=len(room.members),
            game_id=session.game_id if session else "",
            game_name=session.game_name if session else "",
            free_seats=len(session.free_seats()) if session else 0,
            playing=session is not None and session.status is Status.RUNNING,
        )

    async def session(self, table: Table) -> Session:
        record = table.record
        named = await self.users.named(seat.user_id for seat in record.seats.values())
        is_running = record.status is Status.RUNNING
        return Session(
            session_id=record.id,
            game_id=record.game_id,
            host_id=record.host_id,
            status=record.status,
            players=[
                Player(
                    player_id=number,
                    user=named[seat.user_id],
                    is_bot=seat.played_by_bot,
                    bot_level=seat.bot_level,
                    present=seat.played_by_bot or self._is_at_table(record, seat.user_id),
                    grace_seconds_left=self._grace_left(table, seat.user_id),
                    departure=seat.departure,
                    wants_rematch=seat.wants_rematch,
                    can_be_nudged=is_running
                    and seat.played_by_person
                    and not has_clock(record, seat),
                )
                for number, seat in sorted(record.seats.items())
            ],
            room_id=record.room_id,
            game_name=record.game_name,
            role_names=record.role_names,
            features=record.features,
            client_hash=record.client_hash,
            settings=record.settings,
            turn_seconds=record.turn_seconds,
            obstacle=record.obstacle,
            rematch_id=record.rematch_id,
            rematch_question=record.rematch_question,
            paused=record.paused_at is not None,
            nudge=self._nudge(record, named),
        )

    async def update(self, table: Table, position: Position, user_id: str) -> Update:
        result = await self.result(table.record, position) if position.game.finished else None
        fields = shared_fields(table, position, result, self.clock)
        fields.update(own_fields(table, position, user_id))
        return Update.model_validate(fields)

    async def replay(self, table: Table, steps: list[Step], user_id: str) -> Replay:
        own_seats = table.record.seats_of(user_id)
        # The wall clock may have been set back in mid-game.
        gaps = (max(step.at - before.at, 0) for before, step in pairwise(steps))
        return Replay(
            session=await self.session(table),
            steps=[
                ReplayStep(
                    kind=step.kind,
                    seat=step.seat,
                    move=step.move if step.seat in own_seats else None,
                    seconds=seconds,
                    update=await self.update(table, step.position, user_id),
                )
                for step, seconds in zip(steps, accumulate(gaps, initial=0.0), strict=True)
            ],
        )

    async def result(self, record: SessionRecord, position: Position) -> Result:
        note = record.ending
        if record.ended_by is not None and (seat := record.seats[record.ended_by]).departure:
            named = await self.users.named(each.user_id for each in record.seats.values())
            user = named[seat.user_id]
            wording = (
                "{} never saw this game."
                if seat.unrated and seat.unseen and seat.departure is Departure.DROPPED
                else _DEPARTURES[seat.departure]
            )
            note = wording.format(user.display_name)
        return Result(winners=position.game.winners, note=note, decided=not position.called_off)

    def _is_at_table(self, record: SessionRecord, user_id: str) -> bool:
        # Before the start, players wait in the room and have no reason to watch the session.
        return self.hub.is_present(record.id, user_id) or (
            record.status is Status.WAITING and self.hub.is_present(record.room_id, user_id)
        )

    def _grace_left(self, table: Table, user_id: str) -> float | None:
        since = table.absent_since.get(user_id)
        return None if since is None else _left(since + self.grace_seconds - self.clock.now())

    def _nudge(self, record: SessionRecord, named: dict[str, User]) -> Nudge | None:
        if (nudge := record.nudge) is None:
            return None
        left = _left(nudge.until - record.time_at(self.clock.now()))
        return Nudge(by=named[nudge.by], seats=nudge.seats, then=nudge.then, seconds_left=left)


def shared_fields(
    table: Table, position: Position, result: Result | None, clock: GameClock
) -> dict[str, object]:
    """Those of `Update` that everyone gets, without the ones that are None."""
    record, game = table.record, position.game
    fields: dict[str, object] = {
        "session_id": record.id,
        "version": position.version,
        "seconds_left": {},
    }
    if (position.deadlines or record.nudge) and record.status is Status.RUNNING:
        deadlines = person_deadlines(record, position).items()
        fields["seconds_left"] = {seat: _time_left(record, at, clock) for seat, at in deadlines}
    if game.turn is not None:
        fields["turn"] = game.turn
    if result:
        fields["result"] = result
    return fields


def own_fields(table: Table, position: Position, user_id: str) -> dict[str, object]:
    """Those of `Update` that depend on who gets it."""
    views: dict[str, str] = {}
    for seat in table.visible_seats.get(user_id, ()):
        views[str(seat)] = position.view(seat)
    if views or position.game.public_view is None:
        return {"views": views}
    return {"views": views, "public_view": position.game.public_view}


def game_state(
    record: SessionRecord, position: Position, seat: int, legal_moves: list[str] | None
) -> GameState:
    winning_seats = (record.seats[number] for number in position.game.winners)
    winners = dict.fromkeys(winner.user_id for winner in winning_seats if not winner.departure)
    return GameState(
        state=position.view(seat),
        is_terminal=position.game.finished,
        winners=list(winners) if position.game.finished else None,
        legal_moves=legal_moves,
    )


def _time_left(record: SessionRecord, deadline: float, clock: GameClock) -> float:
    now = clock.now()
    return _left(clock.with_allowance(now + deadline - record.time_at(now)) - now)


def _left(seconds: float) -> float:
    return round(max(seconds, 0), 2)
