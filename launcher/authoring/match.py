"""`Match`, with which an author's tests play one game a step at a time."""

import os
import tempfile
from collections.abc import Coroutine, Sequence
from pathlib import Path
from typing import Any, TypeVar

from launcher.authoring.offline import TICK, OfflineGame
from launcher.authoring.scenario import ScenarioStep
from launcher.packages.files import write_folder
from launcher.packages.layout import PYTHON_RULES, LogicKind
from launcher.packages.reader import read_package
from launcher.packages.settings import settings_problem
from launcher.protocol.base import Settings
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.logic import LogicFailed
from launcher.rules.python.logics import InProcessLogic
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
    ) -> None:
        """Raises `InvalidSettings`, as a room would refuse to start."""
        package, folder = read_package(Path(path)), Path(path)
        info = package.info
        if package.logic_kind is not LogicKind.PYTHON:
            raise ValueError(f"Match needs rules in {PYTHON_RULES}. Use simulate for others.")
        if not (folder / PYTHON_RULES).is_file():
            self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            write_folder(folder := Path(self._scratch.name, "package"), package.files)
        count = info.usual_players if players is None else players
        self.seats = sorted(set(range(count) if seats is None else seats))
        fewest = max(info.min_players, 1)
        if len(self.seats) < fewest or not set(self.seats) <= set(range(info.players_num)):
            most = info.players_num
            raise InvalidSettings(f"The game needs at least {fewest} of the seats 0 to {most - 1}.")
        chosen = info.default_settings | (settings or {})
        if problem := settings_problem(info.settings_schema, chosen):
            raise InvalidSettings(problem)
        _result(self._start(folder, info.features, str(seed), chosen, state))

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

    async def _start(
        self, folder: Path, features: list[str], seed: str, settings: Settings, state: Any
    ) -> None:
        logic = InProcessLogic(folder)
        self._rules, self._game = logic.rules, OfflineGame(logic, features, self.seats, seed)
        if state is _FROM_THE_START:
            await self._game.start(settings)
        else:
            given = self._rules.result_of(state, self.seats, StateForm.EXACT)
            self._game.position = self._game.engine.start_at(given)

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
