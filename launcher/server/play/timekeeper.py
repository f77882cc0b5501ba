"""What happens in a game when nobody acts: ticks, bots, clocks, pauses and the grace period."""

import asyncio
import math
import random
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from launcher.protocol.errors import Reason
from launcher.protocol.games import supports_bots
from launcher.protocol.scenario import ScenarioStep
from launcher.protocol.sessions import Departure, Status
from launcher.rules.api import IllegalMove
from launcher.rules.logic import LogicFailed
from launcher.server.cluster.peers import Peers
from launcher.server.cluster.presence import Presence
from launcher.server.model.errors import Refused
from launcher.server.model.settings import ServerSettings
from launcher.server.model.timers import RETRY_SECONDS, Timers
from launcher.server.play.crashes import Attempt
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.publisher import Publisher
from launcher.server.play.referee import Referee
from launcher.server.play.room import LiveSession, RoomEvent
from launcher.server.play.schedule import is_due
from launcher.server.play.starter import report_failure
from launcher.server.play.time_limits import has_time_limit, person_deadlines, under_grace
from launcher.server.store.changes import Change

_MOST_FAILURES = 3
# Games whose timers are rounded to the same moment share one trip to the rules and one commit.
_ROUNDING_SECONDS = 0.01


class _DueAction(NamedTuple):
    # By the game clock.
    at: float
    kind: Literal["bot", "clock", "grace", "pause", "tick", "wait"]
    seat: int = 0


class Timekeeper:
    def __init__(
        self,
        rooms: LiveRooms,
        referee: Referee,
        publisher: Publisher,
        presence: Presence,
        peers: Peers,
        timers: Timers,
        settings: ServerSettings,
    ) -> None:
        self._rooms = rooms
        self._clock = rooms.clock
        self._referee = referee
        self._publisher = publisher
        self._presence = presence
        self._peers = peers
        self._timers = timers
        self._settings = settings
        self._hosted_room = ""
        self._could_not_store = False
        # The process that last changed a game acts on time. The others wait this much longer,
        # in case it has died; if two do act, only one of them can store it.
        self._takeover_delay = settings.peer_silence_seconds / 6 * random.uniform(1, 1.5)
        rooms.on_event.append(self._review_changed)
        rooms.on_release.append(partial(self._set_timer, at=None))
        peers.on_catch_up.append(self._start_afresh)
        peers.on_loss.append(lambda _peer: self._resume_soon())
        self._clock.on_interruption.append(self._review_all)

    async def resume(self) -> None:
        """Take up the games whose time no process may be keeping."""
        for session_id in await self._rooms.store.due_sessions():
            if session_id not in self._rooms.sessions:
                self._set_timer(session_id, 0)

    def set_hosted_room(self, room_id: str) -> None:
        self._hosted_room = room_id
        self._give_time_to_reconnect()

    def review(self, session: LiveSession, presence_changed: bool = False) -> None:
        """Note who is missing, and set the session's timer."""
        if presence_changed or session.absences_noted_for is not session.record:
            self._note_absences(session)
        if session.absent or session.absent_since:
            self._note_grace(session)
        actions = self._due_actions(session)
        if actions or session.has_timer:
            self._set_timer(session.record.id, min(actions).at if actions else None)
            session.has_timer = bool(actions)

    async def resume_if_attended(self, session: LiveSession) -> None:
        """So that someone who is back never sees their game paused."""
        if session.record.paused_at is not None:
            self._note_absences(session)
            if self._must_switch_pause(session):
                await self._switch_pause(session)

    def _review_changed(self, event: RoomEvent) -> None:
        for session in event.sessions | dict(event.steps):
            before = session.absent_since
            self.review(session)
            if before.keys() != session.absent_since.keys():
                event.sessions.setdefault(session, session.record)

    def _review_all(self) -> None:
        for session in [each for each in self._rooms.sessions.values() if not each.room.is_stale]:
            self.review(session)
            if session.last_step and person_deadlines(session.record, session.position):
                self._publisher.push_clocks(session)

    def _start_afresh(self) -> None:
        for session in self._rooms.sessions.values():
            session.absent_since, session.absences_noted_for = {}, None
        self._resume_soon()

    def _resume_soon(self) -> None:
        self._give_time_to_reconnect()
        self._timers.soon("resume", self.resume)

    def _give_time_to_reconnect(self) -> None:
        # Nobody could move while their process, the database or the hosting was down.
        self._clock.give_time_to_reconnect()
        self._review_all()

    def _set_timer(self, session_id: str, at: float | None) -> None:
        if at is not None and at > self._clock.now():
            at = math.ceil(at / _ROUNDING_SECONDS) * _ROUNDING_SECONDS
        self._clock.set_timer(("session", session_id), at, partial(self._wake, session_id))

    def _note_absences(self, session: LiveSession) -> None:
        record = session.absences_noted_for = session.record
        playing = record.people_playing() if record.status is Status.RUNNING else []
        session.absent = [one for one in playing if not self._presence.has(record.id, one)]

    def _note_grace(self, session: LiveSession) -> None:
        before, now, absent = session.absent_since, self._clock.now(), session.absent
        late = under_grace(session.record, session.position, absent) if absent else []
        session.absent_since = {user_id: before.get(user_id, now) for user_id in late}

    def _must_switch_pause(self, session: LiveSession) -> bool:
        """A game pauses while its only person is away, or the absent have no way to reach it."""
        record = session.record
        is_paused = record.paused_at is not None
        if record.agreed_pause_ends_at is not None:
            return False
        if not session.absent:
            return is_paused
        if len(record.people_playing()) == 1:
            # Where nothing would happen anyway, a pause is a needless write.
            return not is_paused and is_due(record, session.last_step, session.bots_due)
        is_hosted = bool(record.room_id) and record.room_id == self._hosted_room
        return is_paused != (self._settings.is_local and not is_hosted)

    async def _switch_pause(self, session: LiveSession) -> None:
        draft, now = session.record.draft(), self._clock.now()
        if draft.paused_at is None:
            draft.paused_at = now
        else:
            draft.let_time_run(now)
            draft.pause = draft.pause if draft.agreed_pause_ends_at is None else None
        await session.room.commit(Change(sessions=[draft]))

    def _due_actions(self, session: LiveSession) -> list[_DueAction]:
        record = session.record
        if record.status is not Status.RUNNING or session.last_step is None:
            return []
        position, paused = session.position, record.paused_seconds
        is_attended = not (session.absent or session.absent_since) and record.paused_at is None
        if is_attended and not is_due(record, session.last_step, session.bots_due):
            return []
        # Out of touch, this process cannot tell who is there, or who was able to move.
        is_in_touch = self._peers.is_in_touch
        if is_in_touch and self._must_switch_pause(session):
            return [_DueAction(session.retry_at, "pause")]
        if record.paused_at is not None:
            ends_at = record.agreed_pause_ends_at
            return [] if ends_at is None else [_DueAction(max(ends_at, session.retry_at), "pause")]
        actions = [_DueAction(at, "bot", seat) for seat, at in session.bots_due.items()]
        if position.wake_at is not None:
            actions.append(_DueAction(position.wake_at + paused, "tick"))
        if record.nudge and record.nudge.until + paused > self._clock.now():
            # There is nothing to do then, but the game clock has to run until it.
            actions.append(_DueAction(record.nudge.until + paused, "wait"))
        if is_in_touch and (has_time_limit(record, position) or session.absent_since):
            for seat, at in person_deadlines(record, position).items():
                actions.append(_DueAction(self._clock.with_allowance(at + paused), "clock", seat))
            for user_id, since in session.absent_since.items():
                seat = record.seats_played_by(user_id)[0]
                actions.append(_DueAction(since + self._settings.grace_seconds, "grace", seat))
        delay = self._takeover_delay if self._peers.count and not session.room.is_ours else 0
        return [each._replace(at=max(each.at + delay, session.retry_at)) for each in actions]

    def _action_due_now(self, session: LiveSession) -> _DueAction | None:
        first = min(self._due_actions(session), default=None)
        return first if first and first.at <= self._clock.now() else None

    async def _wake(self, session_id: str) -> None:
        known = self._rooms.sessions.get(session_id)
        if known and known.bots_due and (due := self._action_due_now(known)) and due.kind == "bot":
            # Ahead of the lock, so that nobody in the game has to wait while a bot searches.
            with suppress(LogicFailed):
                await self._bot_move(known, due.seat, known.record.seats[due.seat].bot_level)
        try:
            await self._rooms.change_session(session_id, self._act)
        except Refused as refusal:
            self._could_not_store |= refusal.reason is Reason.UNAVAILABLE
            if session := self._rooms.sessions.get(session_id):
                session.retry_at = self._clock.now() + RETRY_SECONDS
            raise

    async def _act(self, session: LiveSession) -> None:
        """One action a call, so that people's moves get their turn at the lock in between."""
        if session.absent:
            # They may be back, with the announcement of it still waiting for the lock.
            self._note_absences(session)
            self._note_grace(session)
        if action := self._action_due_now(session):
            try:
                await self._carry_out(session, action)
                session.failures = 0
            except LogicFailed as failure:
                await self._after_failure(session, failure)
            if self._could_not_store:
                self._could_not_store = False
                self._give_time_to_reconnect()
        self.review(session)

    async def _carry_out(self, session: LiveSession, action: _DueAction) -> None:
        record, referee, seat = session.record, self._referee, action.seat
        if action.kind == "wait":
            return
        if action.kind == "pause":
            await self._switch_pause(session)
        elif action.kind == "tick":
            await referee.tick(session)
        elif action.kind == "bot":
            await self._play_bot(session, seat, record.seats[seat].bot_level)
        elif self._could_not_store and action.kind == "clock":
            # Nor could a move be stored, so first only see whether the database is back.
            await session.room.commit(Change(sessions=[record.draft()]))
        elif action.kind == "grace" or record.seats[seat].unseen:
            seats = record.seats_played_by(record.seats[seat].user_id)
            await referee.withdraw(session, seats, Departure.DROPPED)
        elif session.position.banks and not session.position.bank_left(seat, session.now()):
            await referee.flag(session, seat)
        elif len(record.seats) > 2 and supports_bots(record.features):
            # One slow turn should not cost a seat in a large game.
            await self._play_bot(session, seat, await referee.starter.stand_in_level(record))
        else:
            await referee.withdraw(session, [seat], Departure.TIMED_OUT)

    async def _bot_move(self, session: LiveSession, seat: int, level: str) -> str | None:
        engine = await self._referee.engine(session)
        question = (session.position.version, seat, session.failures)
        if session.bot_search is None or session.bot_search[0] != question:
            search = engine.bot_move(session.position, seat, level, session.failures)
            session.bot_search = (question, asyncio.create_task(search))
        return await session.bot_search[1]

    async def _play_bot(self, session: LiveSession, seat: int, level: str) -> None:
        move = await self._bot_move(session, seat, level)
        if move is None:
            if seat in (session.position.game.turn or ()):
                raise self._bot_failed(
                    session, LogicFailed("The game's bot found no move on its turn.")
                )
            del session.bots_due[seat]
            return
        try:
            await self._referee.move_for_bot(session, seat, move)
        except IllegalMove as refusal:
            failure = LogicFailed("The game refused its own bot's move.", str(refusal))
            raise self._bot_failed(session, failure, ScenarioStep(seat=seat, move=move)) from None

    def _bot_failed(
        self, session: LiveSession, failure: LogicFailed, step: ScenarioStep | None = None
    ) -> LogicFailed:
        self._referee.starter.note_crash(session.record, failure, Attempt(session.position, step))
        return failure

    async def _after_failure(self, session: LiveSession, failure: LogicFailed) -> None:
        why = report_failure(session.record, failure)
        session.failures += 1
        session.retry_at = self._clock.now() + self._settings.bot_pace_seconds
        if session.failures >= _MOST_FAILURES:
            await self._referee.call_off(session, why)
