"""Whether a waiting session can start, and its first position."""

import logging
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from pydantic import JsonValue
from pydantic_core import to_json

from launcher.packages.layout import LogicKind
from launcher.packages.settings import settings_for, settings_problem_async
from launcher.protocol.errors import Reason
from launcher.protocol.games import Feature, GameInfo
from launcher.protocol.sessions import DAY_SECONDS, SessionOptions, Status
from launcher.protocol.teams import are_uneven
from launcher.rules.api import InvalidSettings
from launcher.rules.engine import Engine
from launcher.rules.logic import LogicFailed
from launcher.server.catalog.catalog import GameCatalog
from launcher.server.model.errors import Refused, VersionLost
from launcher.server.model.records import SessionRecord
from launcher.server.model.steps import Step
from launcher.server.play.clock import GameClock
from launcher.server.play.crashes import Attempt, CrashReports
from launcher.server.play.reporting_engine import ReportingEngine
from launcher.server.play.subscribers import Hub

log = logging.getLogger(__name__)

_DEEPEST_SETTING = 32
_REMEMBER_SECONDS = 10
_MOST_REMEMBERED = 256


def report_failure(session: SessionRecord, failure: LogicFailed) -> str:
    """Log what only the operator may read, and return what players may."""
    log.warning("%s failed in session %s: %s", session.game_id, session.id, failure)
    if failure.detail:
        log.debug("%s", failure.detail)
    return str(failure)


@contextmanager
def refusing_on_failure(session: SessionRecord) -> Iterator[None]:
    try:
        yield
    except LogicFailed as failure:
        raise Refused(Reason.LOGIC_FAILED, report_failure(session, failure)) from None


@dataclass
class Starter:
    catalog: GameCatalog
    clock: GameClock
    hub: Hub
    crashes: CrashReports | None = None
    _objections: dict[tuple[str, bytes, float], str] = field(default_factory=dict)

    async def game_of(self, session: SessionRecord) -> GameInfo:
        return (await self.catalog.version(session.package_hash)).info

    async def stand_in_level(self, session: SessionRecord) -> str:
        try:
            return (await self.game_of(session)).default_bot_level
        except VersionLost:
            return ""

    async def engine(self, session: SessionRecord, now: Callable[[], float]) -> Engine:
        return ReportingEngine(
            await self.catalog.logic(session.package_hash),
            session.features,
            sorted(session.seats),
            session.seed,
            now,
            session.turn_seconds,
            session.clock,
            session.teams,
            report=partial(self.note_crash, session),
        )

    def note_crash(self, session: SessionRecord, failure: LogicFailed, attempt: Attempt) -> None:
        if self.crashes:
            self.crashes.note(session, failure, attempt)

    async def apply_options(self, draft: SessionRecord, options: SessionOptions) -> None:
        if options.settings is not None:
            _require_storable(options.settings)
            game = await self.game_of(draft)
            draft.settings = settings_for(game, draft.settings | options.settings)
            if problem := await settings_problem_async(game.settings_schema, draft.settings):
                raise Refused(Reason.INVALID_SETTINGS, problem)
        await self._apply_time_limits(draft, options)

    async def why_not_startable(self, session: SessionRecord) -> str:
        """Why the session cannot start, or nothing."""
        try:
            await self._check_seats(session)
            return await self._objection_of_rules(session)
        except InvalidSettings as refusal:
            return _reason_of(refusal)
        except VersionLost as refusal:
            return str(refusal)
        except LogicFailed as failure:
            self.note_crash(session, failure, Attempt())
            return report_failure(session, failure)

    async def begin(self, draft: SessionRecord, by: str = "") -> Step:
        """Make the draft a running session, for the user `by`. Store it together with the step."""
        try:
            await self._check_seats(draft)
            with refusing_on_failure(draft):
                position = await (await self.engine(draft, self.clock.now)).start(draft.settings)
        except InvalidSettings as refusal:
            raise Refused(Reason.INVALID_SETTINGS, _reason_of(refusal)) from None
        step = Step(session_id=draft.id, kind="start", position=position)
        draft.status, draft.started_at, draft.obstacle = Status.RUNNING, step.at, ""
        draft.starts_with = 0
        for seat in draft.seats.values():
            is_aware = seat.user_id == by or self.hub.is_present(draft.id, seat.user_id)
            seat.unseen = seat.played_by_person and not is_aware
        if position.game.finished:
            draft.finish_with(step)
        return step

    async def _objection_of_rules(self, session: SessionRecord) -> str:
        """Most tables pass through the same few seatings. `begin` asks again in any case."""
        seats, period = sorted(session.seats), time.monotonic() // _REMEMBER_SECONDS
        question = (session.package_hash, to_json([seats, session.settings]), period)
        if (objection := self._objections.get(question)) is not None:
            return objection
        try:
            await (await self.catalog.logic(session.package_hash)).validate(session.settings, seats)
            objection = ""
        except InvalidSettings as refusal:
            objection = _reason_of(refusal)
        # A service may know things that change.
        if (await self.catalog.version(session.package_hash)).logic_kind is LogicKind.PYTHON:
            if len(self._objections) >= _MOST_REMEMBERED:
                self._objections.clear()
            self._objections[question] = objection
        return objection

    async def _apply_time_limits(self, draft: SessionRecord, options: SessionOptions) -> None:
        clock = options.clock if options.clock and options.clock.bank else None
        turn_seconds, days = options.turn_seconds, options.days_per_turn
        if days:
            if clock or turn_seconds not in (None, 0, days * DAY_SECONDS):
                raise Refused(Reason.INVALID, "A game with days to move can have no other clock.")
            turn_seconds = days * DAY_SECONDS
        elif days == 0 and draft.has_days_to_move:
            draft.turn_seconds, draft.clock = 0, (await self.game_of(draft)).clock
        if (turn_seconds or clock) and Feature.TURN not in draft.features:
            message = "This game does not say whose turn it is, so it cannot have a clock."
            raise Refused(Reason.INVALID, message)
        if turn_seconds is not None:
            draft.turn_seconds = turn_seconds
        # A game's own bank of a few minutes would make nonsense of a day's turn.
        if options.clock is not None or (turn_seconds or 0) >= DAY_SECONDS:
            draft.clock = clock

    async def _check_seats(self, session: SessionRecord) -> None:
        game, count = await self.game_of(session), len(session.seats)
        counts = [session.starts_with] if session.starts_with else player_counts(game)
        if count > max(counts):
            raise InvalidSettings(f"This game is for at most {max(counts)} players.")
        if missing := min(each - count for each in counts if each >= count):
            raise InvalidSettings(f"Waiting for {missing} more player{'s' * (missing > 1)}.")
        if are_uneven(session.seats, game.teams, game.players_num):
            raise InvalidSettings("The teams are uneven. Someone has to change seats.")


def player_counts(game: GameInfo) -> Sequence[int]:
    return game.player_counts or range(max(game.min_players, 1), game.players_num + 1)


def _reason_of(refusal: InvalidSettings) -> str:
    return str(refusal) or "The game does not accept these players and settings."


def _require_storable(value: JsonValue, depth: int = 0) -> None:
    """Settings travel inside every view of their room, which must stay readable as JSON."""
    if depth > _DEEPEST_SETTING:
        raise Refused(Reason.INVALID_SETTINGS, "These settings are nested too deeply.")
    if isinstance(value, float) and not math.isfinite(value):
        raise Refused(Reason.INVALID_SETTINGS, "A number in these settings is too large.")
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _require_storable(part, depth + 1)
