"""Everything that goes out about a room or a game, built field by field."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from launcher.protocol.live import UpdatePush
from launcher.protocol.rooms import ChatLine, Member, Room, RoomSummary
from launcher.protocol.sessions import (
    DAY_SECONDS,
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
from launcher.server.model.records import OfferRecord, RoomRecord, SessionRecord
from launcher.server.model.steps import Step
from launcher.server.model.tally import tally_with
from launcher.server.play.clock import GameClock
from launcher.server.play.room import LiveSession
from launcher.server.play.standings import tally_rows, tournament_view
from launcher.server.play.subscribers import Hub
from launcher.server.play.time_limits import has_clock
from launcher.server.play.updates import Updates, rounded_left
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

    def __post_init__(self) -> None:
        self.updates = Updates(self.hub, self.clock)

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
            starts_with=record.starts_with or None,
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

    async def latest(self, live: LiveSession, user_id: str) -> UpdatePush:
        result = await self.result(live.record, live.position)
        return self.updates.update(live, live.step, live.record.visible_seats(user_id), result)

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
                    update=self.updates.update(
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

    def _is_in_session(self, record: SessionRecord, user_id: str) -> bool:
        # Before the start, players wait in the room and have no reason to watch the session.
        return self.hub.is_present(record.id, user_id) or (
            record.status is Status.WAITING and self.hub.is_present(record.room_id, user_id)
        )

    def _grace_left(self, live: LiveSession, user_id: str) -> float | None:
        since = live.absent_since.get(user_id)
        return (
            None if since is None else rounded_left(since + self.grace_seconds - self.clock.now())
        )

    def _pause(self, record: SessionRecord, named: dict[str, User]) -> Pause | None:
        if (pause := record.pause) is None:
            return None
        return Pause(
            by=named[pause.by],
            seconds=pause.seconds,
            seconds_left=None
            if pause.until is None
            else rounded_left(pause.until - self.clock.now()),
            waiting=[one for one in record.people_playing() if one not in pause.agreed],
        )

    def _nudge(self, record: SessionRecord, named: dict[str, User]) -> Nudge | None:
        if (nudge := record.nudge) is None:
            return None
        left = rounded_left(nudge.until - record.time_at(self.clock.now()))
        return Nudge(by=named[nudge.by], seats=nudge.seats, then=nudge.then, seconds_left=left)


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
