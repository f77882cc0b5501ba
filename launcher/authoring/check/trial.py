"""A short game against the confined rules: it finds breaches of the protocol, and real views."""

import asyncio
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from launcher.authoring.check.problem import CheckProblem, error, line_at, warning
from launcher.authoring.frames import Showing, about_game
from launcher.authoring.offline import TICK, OfflineGame, Stuck
from launcher.authoring.played import Played
from launcher.authoring.tracebacks import FRAME
from launcher.packages import layout
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package
from launcher.protocol.base import Settings
from launcher.protocol.games import Feature, GameInfo
from launcher.protocol.scenario import ScenarioStep
from launcher.protocol.table import SPECTATOR, GameFrame
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.engine import Position
from launcher.rules.loading import open_logic
from launcher.rules.logic import Failure, Logic, LogicFailed

CALL_SECONDS = 5.0
# An executable starts anew for each call.
_MOST_STEPS = {LogicKind.PYTHON: 150, LogicKind.PROGRAM: 8, LogicKind.SERVICE: 20}
_OPENING_STEPS = 4
_NO_MOVE = "no such move"

_INVALID_FIELD = re.compile(r"^(\S+)\n  (.+?) \[type=", re.MULTILINE)
_EXCEPTION = re.compile(r"^[\w.]*(?:Error|Exception|Exit|IllegalMove|Settings)\b.*", re.MULTILINE)
_MAX_CAUSE_LENGTH = 400
_CODES = {Failure.LOAD: "crash", Failure.CRASH: "crash", Failure.HANG: "slow"}
_FIXES = {
    LogicKind.PYTHON: "docs/authors/rules.md says what each function takes and returns.",
    LogicKind.PROGRAM: "It must read one command from stdin, print one JSON reply and exit with 0.",
    LogicKind.SERVICE: "It must answer each POST with status 200 and one JSON reply.",
}


def failure_problem(
    package: Package, failure: LogicFailed, occasion: str, *, on_bad_move: bool
) -> CheckProblem:
    function = "init_state" if failure.kind is Failure.STATE_LOST else failure.function
    file, line = _deepest_frame(package, failure.detail) or place_of(package, function)
    message = f"{str(failure).removesuffix('.')} ({occasion}). {_cause(failure.detail)}".strip()
    if failure.kind is Failure.UNREACHABLE:
        fix = 'The rules were not checked. Start the service, or correct "url".'
        return warning("unreachable", file, line, message, fix)
    if on_bad_move:
        fix = "A client can send any text. Raise IllegalMove for what you cannot read."
        return warning("bad-move", file, line, message, fix)
    code = _CODES.get(failure.kind, "protocol")
    return error(code, file, line, message, _FIXES[package.logic_kind])


def place_of(package: Package, function: str) -> tuple[str, int | None]:
    """Where a function of Python rules is written; for other logic, the file that stands for it."""
    if package.logic_kind is LogicKind.SERVICE:
        return layout.CONFIG, None
    if package.logic_kind is LogicKind.PROGRAM:
        return next(name for name in layout.PROGRAMS if name in package.files), None
    for name in (layout.PYTHON_RULES, *(n for n in _own_files(package) if n.endswith(".py"))):
        text = package.files[name].decode(errors="replace")
        if found := list(re.finditer(rf"^def {re.escape(function)}\(", text, re.MULTILINE)):
            return name, line_at(text, found[-1].start())
    return layout.PYTHON_RULES, None


def _deepest_frame(package: Package, detail: str) -> tuple[str, int] | None:
    frames = [
        (file.replace("\\", "/").rpartition("/package/")[2], int(line))
        for file, line, _ in FRAME.findall(detail)
    ]
    own = _own_files(package)
    return next((frame for frame in reversed(frames) if frame[0] in own), None)


def _own_files(package: Package) -> list[str]:
    return [name for name in package.files if not layout.is_dependency(name, package.files)]


def _cause(detail: str) -> str:
    if fields := _INVALID_FIELD.findall(detail):
        cause = "; ".join(f"{name}: {complaint}" for name, complaint in fields)
    else:
        cause = (_EXCEPTION.findall(detail) or [detail])[-1]
    return " ".join(cause.split())[:_MAX_CAUSE_LENGTH]


@dataclass
class Trial:
    problems: list[CheckProblem] = field(default_factory=list)
    # Each list is what one copy of the client is shown, in order.
    frames: list[list[GameFrame]] = field(default_factory=list)


def try_rules(package: Package, native: bool = False) -> Trial:
    async def run() -> Trial:
        logic = open_logic(package, CALL_SECONDS, native=native)
        try:
            return await _RulesChecker(package, logic).run()
        finally:
            await logic.close()

    return asyncio.run(run())


class _RulesChecker:
    def __init__(self, package: Package, logic: Logic) -> None:
        self._package = package
        self._info = package.info
        self._logic = logic
        self._game = self._game_for(self._info.usual_players)
        self._engine = self._game.engine
        self._problems: list[CheckProblem] = []

    async def run(self) -> Trial:
        info, played = self._info, list[Played]()
        if first := await self._start(info.usual_players, info.default_settings, usual=True):
            played.append(Played(first))
            self._look_for_declared_fields(first)
            await self._start_other_configurations()
            await self._try_side_calls(first)
            with self._noting("at a tick"):
                if first.wake_at is not None:
                    await self._engine.tick(first)
            with self._noting("during a game"):
                await self._play(played)
            for last in (played[0], played[-1]) if Feature.EXPORT in info.features else ():
                with self._noting("when the game is exported"):
                    about = about_game(last, info, self._engine.seats)
                    await self._engine.export(last.position, about)
            positions = [each.position for each in played]
            self._look_for_large_numbers(positions)
            self._look_at_timers(positions)
            self._look_for_secret_lines(positions)
        return Trial(self._problems, _frames_of(info, played))

    async def _start(
        self, players: int, settings: Settings, label: str = "", *, usual: bool = False
    ) -> Position | None:
        table = f"{players} {'player' if players == 1 else 'players'}"
        table += f" and {label or 'the default settings'}"
        try:
            with self._noting(f"when starting with {table}"):
                return await self._game_for(players).engine.start(settings)
        except InvalidSettings as reason:
            message = f"The config offers {table}, which the rules refuse: {reason}"
            fix = 'Make the rules agree with "min_players", "players_num" and the settings.'
            place = place_of(self._package, "validate_settings")
            self._problems.append((error if usual else warning)("refused", *place, message, fix))
        return None

    async def _start_other_configurations(self) -> None:
        info = self._info
        counts = set(info.player_counts) or {info.fewest_players, info.players_num}
        for players in sorted(counts - {info.usual_players}):
            await self._start(players, info.default_settings)
        for preset in info.presets:
            settings = info.default_settings | preset.settings
            await self._start(info.usual_players, settings, f"the preset “{preset.name}”")

    def _look_for_declared_fields(self, first: Position) -> None:
        if self._package.logic_kind is LogicKind.PYTHON:
            return
        game = first.game
        for feature, key, is_given in (
            (Feature.PUBLIC_VIEW, "public_state", game.public_view is not None),
            (Feature.TURN, "turn", game.turn or game.may_act or first.wake_at or game.finished),
        ):
            if feature in self._info.features and not is_given:
                message = f'The config declares "{feature}", but the first state has no "{key}".'
                self._fault("protocol", "", message, "Add it to every state, or drop the feature.")

    def _look_for_large_numbers(self, positions: list[Position]) -> None:
        views = (view for each in positions for view in (*each.game.views, each.game.public_view))
        if number := next(filter(None, map(_inexact_number, filter(None, views))), None):
            message = f"A view holds {number:.40}, and QML rounds whole numbers above 2**53."
            place = place_of(self._package, "view")
            self._problems.append(warning("large-number", *place, message, "Send it as text."))

    def _look_for_secret_lines(self, positions: list[Position]) -> None:
        if not self._info.hidden_information and any(each.game.said_to for each in positions):
            message = '"hidden_information" is false, yet seats read different lines in the log.'
            fix = "If those hold secrets, leave the key out, so that pass and play keeps them."
            self._problems.append(warning("declaration", layout.CONFIG, None, message, fix))

    def _look_at_timers(self, positions: list[Position]) -> None:
        """Only where the turn passed while a timer without a key ran on."""
        for before, after in pairwise(positions):
            runs_on = before.wake_at is not None and after.wake_at == before.wake_at
            if runs_on and after.game.wake_key is None and before.game.turn != after.game.turn:
                message = (
                    "wake_after gave the same plain number after the turn passed, so the timer ran "
                    "on. Is it for the whole round, or for each player?"
                )
                fix = (
                    "Return (seconds, key): a new key, such as the move's number, restarts it. "
                    'For a round, a fixed one such as "round" says so.'
                )
                place = place_of(self._package, "wake_after")
                self._problems.append(warning("timer", *place, message, fix))
                return

    async def _try_side_calls(self, first: Position) -> None:
        engine, features = self._engine, self._info.features
        seat = (first.game.turn or first.game.may_act or engine.seats)[0]
        try:
            await engine.move(first, seat, _NO_MOVE)
        except IllegalMove:
            pass
        except LogicFailed as failure:
            # The original lets other logic answer a malformed move by failing.
            is_python = self._package.logic_kind is LogicKind.PYTHON
            if is_python or failure.kind is Failure.BAD_ANSWER:
                self._note(failure, f"on the move “{_NO_MOVE}”", on_bad_move=is_python)
        if Feature.LEAVE in features:
            with self._noting("when a player leaves"):
                await engine.leave(first, seat, [seat])
        if Feature.ON_FLAG in features:
            with self._noting("when a player's time runs out"):
                await engine.flag(first, seat)
        for level in (self._info.bot_levels or [""]) if Feature.BOT in features else ():
            with self._noting("when the bot moves"):
                if (move := await engine.bot_move(first, seat, level)) is not None:
                    try:
                        await engine.move(first, seat, move)
                    except IllegalMove as reason:
                        self._refused("bot_move", seat, move, reason)

    async def _play(self, played: list[Played]) -> None:
        game, rng = self._game, Random(0)
        game.played = played[0]
        while len(played) <= _MOST_STEPS[self._package.logic_kind]:
            if game.position.game.finished or not (step := await self._choose(rng)):
                return
            try:
                await game.take(step)
            except IllegalMove as reason:
                self._refused("legal_moves", step.seat, step.move or "", reason)
                return
            played.append(game.played)

    async def _choose(self, rng: Random) -> ScenarioStep | None:
        try:
            return await self._game.choose({}, rng)
        except Stuck:
            if self._game.position.wake_at is not None:
                return TICK
        if Feature.LEGAL_MOVES in self._info.features:
            message = (
                f"After {len(self._game.steps)} steps nobody can move, yet the game is not over."
            )
            self._fault("stuck", "legal_moves", message, "End the game there, or offer a move.")
        return None

    def _refused(self, source: str, seat: int | None, move: str, reason: IllegalMove) -> None:
        message = f"{source} gave seat {seat} the move “{move:.80}”, which was refused: {reason}"
        self._fault("move-refused", source, message, f"Make {source} and apply_move agree.")

    def _game_for(self, players: int) -> OfflineGame:
        return OfflineGame(self._logic, self._info, self._info.seats_for(players), "check")

    def _fault(self, code: str, function: str, message: str, fix: str) -> None:
        self._problems.append(error(code, *place_of(self._package, function), message, fix))

    @contextmanager
    def _noting(self, occasion: str) -> Iterator[None]:
        try:
            yield
        except LogicFailed as failure:
            self._note(failure, occasion)

    def _note(self, failure: LogicFailed, occasion: str, *, on_bad_move: bool = False) -> None:
        problem = failure_problem(self._package, failure, occasion, on_bad_move=on_bad_move)
        # One fault is often met on several occasions.
        if not any(_identity(problem) == _identity(known) for known in self._problems):
            self._problems.append(problem)


def _frames_of(info: GameInfo, played: list[Played]) -> list[list[GameFrame]]:
    """The opening and the last position, for the first seat, the last seat and a spectator."""
    seats = info.seats_for(info.usual_players)
    shown = played[:_OPENING_STEPS] + played[_OPENING_STEPS:][-1:]
    steps = [Showing(each, info, seats, info.default_settings).frames() for each in shown]
    watched = dict.fromkeys((seats[0], seats[-1], SPECTATOR))
    runs = ([frame for step in steps if (frame := step[seat])] for seat in watched)
    return [run for run in runs if run]


def _inexact_number(view: str) -> str | None:
    numbers: list[str] = []
    with suppress(ValueError, RecursionError):
        json.loads(view, parse_int=numbers.append)
    return next((text for text in numbers if len(text) > 20 or abs(int(text)) > 2**53), None)


def _identity(problem: CheckProblem) -> tuple[object, ...]:
    return problem.code, problem.file, problem.line or problem.message.partition("(")[0]
