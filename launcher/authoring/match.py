"""`Match`, with which an author's tests play one game a step at a time."""

import math
import os
import shutil
import tempfile
import weakref
from collections.abc import Coroutine, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from launcher.authoring.frames import about_game
from launcher.authoring.in_process import folder_to_import
from launcher.authoring.offline import TICK, OfflineGame
from launcher.authoring.played import Played
from launcher.authoring.scenario import load_scenario
from launcher.authoring.tables import fitted, seating_problem
from launcher.packages.dependencies import read_source
from launcher.packages.layout import PYTHON_RULES, LogicKind
from launcher.packages.settings import settings_for, settings_problem
from launcher.protocol.base import Settings
from launcher.protocol.games import Feature, GameInfo
from launcher.protocol.scenario import ScenarioStep
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.logic import LogicFailed
from launcher.rules.python.logics import InProcessLogic
from launcher.rules.result import RulesResult
from launcher.rules.state_forms import StateForm

T = TypeVar("T")
_FROM_THE_START: Any = object()


class Match:
    """Python rules run in this process, unconfined, so that coverage and debuggers see them."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        players: int | None = None,
        seats: Sequence[int] | None = None,
        settings: Settings | None = None,
        seed: int | str = 0,
        state: Any = _FROM_THE_START,
        scenario: str | os.PathLike[str] | None = None,
    ) -> None:
        """Raises `InvalidSettings`, as a room would refuse to start.

        Given a scenario's file, it takes each of its steps, and raises what the first to fail does.
        """
        package = read_source(Path(path))
        info, steps = package.info, []
        if scenario is not None:
            if (players, seats, settings, seed) != (None, None, None, 0) or (
                state is not _FROM_THE_START
            ):
                raise ValueError("A scenario brings its own seed, players, settings and state.")
            saved = fitted(info, load_scenario(Path(scenario)))
            seats, settings, seed, steps = saved.seats, saved.settings, saved.seed, saved.steps
        if package.logic_kind is not LogicKind.PYTHON:
            raise ValueError(f"Match needs rules in {PYTHON_RULES}. Use simulate for others.")
        scratch = Path(tempfile.mkdtemp(prefix="cavoke-match-"))
        weakref.finalize(self, shutil.rmtree, scratch, ignore_errors=True)
        folder = folder_to_import(package, Path(path), scratch)
        count = info.usual_players if players is None else players
        self.seats = sorted(set(info.seats_for(count) if seats is None else seats))
        if seats is None and count > info.players_num:
            raise InvalidSettings(f"The game has only the seats 0 to {info.players_num - 1}.")
        if uneven := seating_problem(info, self.seats):
            raise InvalidSettings(uneven)
        fewest = max(info.min_players, 1)
        if len(self.seats) < fewest or not set(self.seats) <= set(range(info.players_num)):
            most = info.players_num
            raise InvalidSettings(f"The game needs at least {fewest} of the seats 0 to {most - 1}.")
        chosen = settings_for(info, settings)
        if problem := settings_problem(info.settings_schema, chosen):
            raise InvalidSettings(problem)
        _result(self._start(folder, info, str(seed), chosen, state))
        for step in steps:
            _result(self._game.take(step))

    @property
    def state(self) -> Any:
        """A copy of the author's own value."""
        return self._rules.load(self._game.position.game.state)

    @property
    def turn(self) -> list[int] | None:
        return self._game.position.game.turn

    @property
    def finished(self) -> bool:
        return self._game.position.game.finished

    @property
    def winners(self) -> list[int]:
        return self._game.position.game.winners

    @property
    def scores(self) -> dict[int, float] | None:
        return self._game.position.game.scores

    @property
    def ranks(self) -> dict[int, int] | None:
        return self._game.position.game.ranks

    @property
    def reason(self) -> str:
        return self._game.position.game.reason

    @property
    def now(self) -> float:
        """The seconds since the game began."""
        return self._game.now

    @property
    def clocks(self) -> dict[int, float]:
        """The seconds that each seat has left."""
        position = self._game.position
        return {seat: position.bank_left(seat, self.now) for seat in position.banks or ()}

    def log(self, seat: int | None = None) -> list[str]:
        """The lines that this seat reads, or with no seat those that anyone may."""
        reader = -1 if seat is None else self._occupied(seat)
        return [
            text for line in self._game.played.log() if (text := line.own.get(reader, line.text))
        ]

    def export(self) -> tuple[str, str]:
        """The file's name and text."""
        game = self._game
        if Feature.EXPORT not in game.info.features:
            raise ValueError('The rules need export, and "export" among the config\'s "features".')
        if not self.finished:
            raise IllegalMove("A game can be exported only after its end.")
        about = about_game(game.played, game.info, self.seats)
        return _result(game.engine.export(game.position, about))

    def view(self, seat: int) -> Any:
        """What the rules' `view` returns."""
        return self._rules.call("view", self.state, self._occupied(seat))

    def legal_moves(self, seat: int) -> list[str]:
        return _result(self._game.engine.legal_moves(self._game.position, self._occupied(seat)))

    def move(self, seat: int, move: str) -> None:
        """Raises `IllegalMove`, and then nothing has changed."""
        _result(self._game.take(ScenarioStep(seat=self._occupied(seat), move=move)))

    def tick(self) -> None:
        """At once, however long the rules asked to wait."""
        _result(self._game.take(TICK))

    def leave(self, seat: int) -> None:
        _result(self._game.take(ScenarioStep(kind="leave", seat=self._occupied(seat))))

    def flag(self, seat: int) -> None:
        """At once, however much time the seat has left."""
        _result(self._game.take(ScenarioStep(kind="flag", seat=self._occupied(seat))))

    def agree_draw(self) -> None:
        _result(self._game.take(ScenarioStep(kind="draw")))

    def take_back(self, seat: int) -> None:
        """Back to just before the seat's last move."""
        _result(self._game.take(ScenarioStep(kind="takeback", seat=self._occupied(seat))))

    def wait(self, seconds: float) -> None:
        """Lets that much time pass, with each tick and flag that falls due in it."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"Cannot wait for {seconds} seconds.")
        game, until = self._game, self.now + seconds
        while due := [each for each in self._timers() if each[0] <= until]:
            _result(game.take(min(due, key=lambda each: each[0])[1]))
        game.now = max(game.now, until)

    def _timers(self) -> Iterator[tuple[float, ScenarioStep]]:
        position = self._game.position
        if position.wake_at is not None:
            yield position.wake_at, TICK
        for seat, time in (position.flags_at or {}).items():
            if seat not in self._game.played.departed:
                yield time, ScenarioStep(kind="flag", seat=seat)

    async def _start(
        self, folder: Path, info: GameInfo, seed: str, settings: Settings, state: Any
    ) -> None:
        logic = InProcessLogic(folder, features=info.features)
        self._rules, self._game = logic.rules, OfflineGame(logic, info, self.seats, seed)
        if state is _FROM_THE_START:
            await self._game.start(settings)
        else:
            given = self._rules.result_of(state, self.seats, StateForm.EXACT, info.features)
            self._game.played = Played(self._game.engine.start_at(RulesResult(**given)))

    def _occupied(self, seat: int) -> int:
        if seat not in self.seats:
            raise IllegalMove(f"Seat {seat!r} is empty. The seats are {self.seats}.")
        return seat


def _result(call: Coroutine[Any, Any, T]) -> T:
    """Rules in this process never wait, so this needs no event loop, and works inside one."""
    __tracebackhide__ = True
    try:
        call.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    except LogicFailed as failure:
        failure.add_note(failure.detail)
        raise
    raise AssertionError("The rules waited for something.")
