"""Everything that goes out about a room or a game, built field by field, and who is sent it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise

from launcher.protocol.live import RoomPush, SessionPush, UpdatePush, encode_as_bytes
from launcher.protocol.rooms import ChatLine, Member, Room, RoomSummary
from launcher.protocol.sessions import (
    DAY_SECONDS,
    Bank,
    Departure,
    GameInPlay,
    GameState,
    Nudge,
    Offer,
    Pause,
    Player,
    Replay,
    ReplayStep,
    Result,
    Session,
    Status,
)
from launcher.protocol.users import User
from launcher.rules.engine import Position
from launcher.server.model.access import require_may_watch, require_member
from launcher.server.model.errors import NoSuchRoom, NoSuchSession, Refused
from launcher.server.model.records import OfferRecord, RoomRecord, SessionRecord, Step, is_bot
from launcher.server.model.tally import tally_with
from launcher.server.play.clock import GameClock
from launcher.server.play.history import log_line
from launcher.server.play.room import LiveRoom, LiveRooms, LiveSession, RoomEvent
from launcher.server.play.standings import tally_rows, tournament_view
from launcher.server.play.subscribers import Hub, Subscriber
from launcher.server.play.time_limits import has_clock, has_time_limit, is_clocked, person_deadlines
from launcher.server.users.users import Users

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

    async def room(
        self, room: RoomRecord, live: LiveSession | None, with_chat: bool = True
    ) -> Room:
        chat = room.chat if with_chat else []
        named = await self.users.named([*room.members, *(line.user_id for line in chat)])
        tally = tally_with(room, live.record, live.last_step) if live else room.tally
        tournament = room.tournament
        return Room(
            room_id=room.id,
            invite_code=room.invite_code,
            display_name=room.name,
            host_id=room.host_id,
            listed=room.listed,
            locked=room.locked,
            among_strangers=room.among_strangers,
            from_challenge=room.from_challenge,
            members=[
                Member(
                    **dict(named[user_id]),
                    present=self.is_in_room(room, user_id),
                    ready=membership.ready,
                )
                for user_id, membership in room.members.items()
            ],
            session_id=room.session_id,
            session=await self.session(live) if live else None,
            chat=[
                ChatLine(
                    number=line.number,
                    user=named[line.user_id],
                    text=line.text,
                    sent_at=line.sent_at,
                )
                for line in chat
            ],
            tally=await tally_rows(tally, self.users) if tally else [],
            tournament=await tournament_view(tournament, self.users, self.clock.now())
            if tournament
            else None,
        )

    def is_in_room(self, room: RoomRecord, user_id: str) -> bool:
        return any(self.hub.is_present(place, user_id) for place in (room.id, *room.table_ids))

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
            playing=room.is_in_tournament
            or (session is not None and session.status is Status.RUNNING),
        )

    async def game_in_play(self, record: SessionRecord, can_watch: bool) -> GameInPlay:
        seats = sorted(record.seats.items()) if can_watch else []
        return GameInPlay(
            game_id=record.game_id,
            game_name=record.game_name,
            session_id=record.id if can_watch else "",
            players=[*(await self.users.named(seat.user_id for _, seat in seats)).values()],
        )

    async def session(self, live: LiveSession) -> Session:
        record = live.record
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
                    present=seat.played_by_bot or self._is_in_session(record, seat.user_id),
                    grace_seconds_left=self._grace_left(live, seat.user_id),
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
            days_per_turn=record.turn_seconds // DAY_SECONDS if record.has_days_to_move else 0,
            obstacle=record.obstacle,
            rematch_id=record.rematch_id,
            rematch_question=record.rematch_question,
            paused=record.paused_at is not None,
            pause=self._pause(record, named),
            nudge=self._nudge(record, named),
            teams=record.teams,
            clock=record.clock,
            offers=record.offers,
            hidden_information=record.hidden_information,
            open_replay=record.can_show_all_hands,
            preferences_schema=record.preferences_schema,
            languages=record.languages,
            offer=_offer(record, record.offer, named),
            declined=_offer(record, record.declined, named),
            unrated=record.unrated,
        )

    def update(
        self, live: LiveSession, step: Step, seats: list[int], result: Result | None
    ) -> UpdatePush:
        """With the views of these seats, or without any as a spectator gets it."""
        record, position, seconds_left = live.record, step.position, {}
        game, is_running = position.game, record.status is Status.RUNNING
        if is_running and has_time_limit(record, position):
            deadlines = person_deadlines(record, position).items()
            seconds_left = {seat: _time_left(record, at, self.clock) for seat, at in deadlines}
        listed = game.legal_moves
        return UpdatePush(
            session_id=record.id,
            version=position.version,
            views={seat: position.view(seat) for seat in seats},
            public_view=None if seats else game.public_view,
            turn=game.turn,
            seconds_left=seconds_left,
            result=result,
            scores=game.scores,
            clocks=self._clocks(record, position) if position.banks else None,
            legal_moves=listed and {seat: listed.get(seat, []) for seat in seats},
            log=log_line(position, step.seat, seats),
            back_to=position.back_to,
            roles=game.roles,
            can_take_back=any(seat in position.moved for seat in seats)
            if "takeback" in record.offers and position.moved is not None
            else None,
        )

    async def latest(self, live: LiveSession, user_id: str) -> UpdatePush:
        result = await self.result(live.record, live.position)
        return self.update(live, live.step, live.record.visible_seats(user_id), result)

    async def replay(self, live: LiveSession, steps: list[Step], seats: list[int]) -> Replay:
        # The wall clock may have been set back in mid-game.
        gaps = (max(step.at - before.at, 0) for before, step in pairwise(steps))
        return Replay(
            session=await self.session(live),
            steps=[
                ReplayStep(
                    kind=step.kind,
                    seat=step.seat,
                    move=step.move if step.seat in seats else None,
                    seconds=seconds,
                    update=self.update(
                        live, step, seats, await self.result(live.record, step.position)
                    ),
                )
                for step, seconds in zip(steps, accumulate(gaps, initial=0.0), strict=True)
            ],
        )

    async def result(self, record: SessionRecord, position: Position) -> Result | None:
        if not position.game.finished:
            return None
        note = record.ending
        if record.ended_by is not None:
            named = await self.users.named(each.user_id for each in record.seats.values())
            note = ending_note(record, named)
        game = position.game
        return Result(
            winners=game.winners,
            note=note,
            decided=not position.called_off,
            scores=game.scores,
            ranks=game.ranks,
            reason=game.reason or None,
            teams=record.teams or None,
        )

    def _clocks(self, record: SessionRecord, position: Position) -> dict[int, Bank]:
        """In a replay, they stand as they did at the step."""
        is_live = record.status is Status.RUNNING
        running = position.flags_at if is_live and position.flags_at else {}
        return {
            number: Bank(
                seconds=_time_left(record, running[number], self.clock),
                running=record.paused_at is None,
            )
            if number in running
            else Bank(seconds=_left(seconds))
            for number, seconds in (position.banks or {}).items()
            if not is_bot((seat := record.seats[number]).user_id) and not seat.sees_no_clock
            if not (is_live and seat.departure)
        }

    def _is_in_session(self, record: SessionRecord, user_id: str) -> bool:
        # Before the start, players wait in the room and have no reason to watch the session.
        return self.hub.is_present(record.id, user_id) or (
            record.status is Status.WAITING and self.hub.is_present(record.room_id, user_id)
        )

    def _grace_left(self, live: LiveSession, user_id: str) -> float | None:
        since = live.absent_since.get(user_id)
        return None if since is None else _left(since + self.grace_seconds - self.clock.now())

    def _pause(self, record: SessionRecord, named: dict[str, User]) -> Pause | None:
        if (pause := record.pause) is None:
            return None
        return Pause(
            by=named[pause.by],
            seconds=pause.seconds,
            seconds_left=None if pause.until is None else _left(pause.until - self.clock.now()),
            waiting=[one for one in record.people_playing() if one not in pause.agreed],
        )

    def _nudge(self, record: SessionRecord, named: dict[str, User]) -> Nudge | None:
        if (nudge := record.nudge) is None:
            return None
        left = _left(nudge.until - record.time_at(self.clock.now()))
        return Nudge(by=named[nudge.by], seats=nudge.seats, then=nudge.then, seconds_left=left)


class Publisher:
    """Pushes to each watcher what they may know, and dismisses those who may no longer watch."""

    def __init__(self, rooms: LiveRooms, views: Views) -> None:
        self._views = views
        self._hub = views.hub
        rooms.on_event.append(self._publish)

    async def push_records(self, room: LiveRoom, sessions: list[LiveSession]) -> None:
        """Those of these sessions, of their room and of its tables."""
        record, current = room.record_if_any, room.current
        # Someone who is no longer welcome in the room is dismissed from each of its tables.
        tables = map(room.sessions.get, record.table_ids) if record else ()
        for live in dict.fromkeys(filter(None, (*sessions, *tables))):
            if watchers := self._allowed(
                live.record.id, partial(require_may_watch, live.record, record)
            ):
                _send(watchers, SessionPush(session=await self._views.session(live)))
        if record and (watchers := self._allowed(room.id, partial(require_member, record))):
            _send(watchers, RoomPush(room=await self._views.room(record, current)))

    def push_clocks(self, live: LiveSession) -> None:
        """The same position again, for the time that is left in it."""
        if live.last_step and live.record.status is Status.RUNNING:
            self._push_step(live, live.last_step, None)

    async def _publish(self, event: RoomEvent) -> None:
        room = event.room
        if event.has_new_record and room.record_if_any is None:
            self._dismiss_all(room.id, NoSuchRoom())
        for session_id in event.deleted_sessions:
            self._dismiss_all(session_id, NoSuchSession())
        if event.has_new_record or event.sessions:
            await self.push_records(room, list(event.sessions))
        for live, step in event.steps:
            result = await self._views.result(live.record, step.position)
            self._push_step(live, step, result)
        for live, before in event.sessions.items():
            if not event.steps and _clocks_differ(before, live.record):
                self.push_clocks(live)

    def _push_step(self, live: LiveSession, step: Step, result: Result | None) -> None:
        for watcher in self._hub.watchers(live.record.id):
            seats = live.record.visible_seats(watcher.user_id)
            watcher.send(self._views.update(live, step, seats, result))

    def _dismiss_all(self, watched_id: str, refusal: Refused) -> None:
        for watcher in self._hub.watchers(watched_id):
            self._hub.dismiss(watcher, watched_id, refusal)

    def _allowed(self, watched_id: str, require: Callable[[str], None]) -> list[Subscriber]:
        for watcher in self._hub.watchers(watched_id):
            try:
                require(watcher.user_id)
            except Refused as refusal:
                self._hub.dismiss(watcher, watched_id, refusal)
        return self._hub.watchers(watched_id)


def ending_note(record: SessionRecord, named: dict[str, User]) -> str:
    """What ended a game, if it was not the rules."""
    if record.ended_by is None or not (seat := record.seats[record.ended_by]).departure:
        return record.ending
    never_saw = seat.unrated and seat.unseen and seat.departure is Departure.DROPPED
    wording = "{} never saw this game." if never_saw else _DEPARTURES[seat.departure]
    return wording.format(named[seat.user_id].display_name)


def _offer(
    record: SessionRecord, offer: OfferRecord | None, named: dict[str, User]
) -> Offer | None:
    if offer is None:
        return None
    return Offer(
        kind=offer.kind,
        by=named[offer.by],
        waiting=offer.waiting,
        number=record.offers_made,
        unrates=offer.unrates,
    )


def _send(watchers: list[Subscriber], push: RoomPush | SessionPush) -> None:
    encoded = encode_as_bytes(push)
    for watcher in watchers:
        watcher.send_encoded(encoded)


def _clocks_differ(before: SessionRecord, after: SessionRecord) -> bool:
    """Whether a turn's clock has started or stopped without a step."""
    was, now = ([is_clocked(each, number) for number in each.seats] for each in (before, after))
    if (after.turn_seconds or after.clock) and (before.paused_at, was) != (after.paused_at, now):
        return True
    is_hurried = after.nudge is not None and not after.nudge.then
    return is_hurried and (before.nudge, before.paused_at) != (after.nudge, after.paused_at)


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
