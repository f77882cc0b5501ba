"""The game being played: its rules, its timeline and its clock."""

import asyncio
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from launcher.authoring.offline import OfflineGame
from launcher.authoring.played import Played
from launcher.authoring.studio.timeline import Branch, Timeline
from launcher.protocol.games import GameInfo
from launcher.protocol.scenario import Scenario, ScenarioStep
from launcher.rules.api import IllegalMove
from launcher.rules.engine import Engine, Position
from launcher.rules.logic import Logic, LogicFailed

BARE_CLIENT = GameInfo(id="client", display_name="", players_num=20, suggested_players=2)


class Clock:
    def __init__(self) -> None:
        self._reading = 0.0
        self._running_since: float | None = None

    def __call__(self) -> float:
        if self._running_since is None:
            return self._reading
        return self._reading + time.monotonic() - self._running_since

    def set(self, reading: float) -> None:
        self._reading = reading
        if self._running_since is not None:
            self._running_since = time.monotonic()

    def run(self, running: bool) -> None:
        self._reading = self()
        self._running_since = time.monotonic() if running else None


@dataclass(frozen=True)
class Rules:
    game: GameInfo
    logic: Logic
    folder: Path | None = None

    @property
    def is_bare(self) -> bool:
        return self.game is BARE_CLIENT

    async def close(self) -> None:
        await self.logic.close()
        if self.folder:
            shutil.rmtree(self.folder, ignore_errors=True)


class Play:
    """The timeline changes only under `_lock`, since bots and saves come at any time."""

    def __init__(self) -> None:
        self.timeline = Timeline()
        self.clock = Clock()
        self.rules: Rules | None = None
        self._lock = asyncio.Lock()

    @property
    def branch(self) -> Branch | None:
        return self.timeline.current

    @property
    def position(self) -> Position | None:
        return self.branch.position if self.branch else None

    def engine(self, branch: Branch) -> Engine:
        return self._game(branch.scenario).engine

    def _game(self, scenario: Scenario, rules: Rules | None = None) -> OfflineGame:
        rules = rules or self.rules
        assert rules
        return OfflineGame(rules.logic, rules.game, scenario.seats, scenario.seed)

    async def use(self, rules: Rules) -> None:
        """Replay the steps so far. Rules that cannot even start raise, and the old ones stay."""
        spent: Rules | None = rules
        try:
            async with self._lock:
                if branch := self.branch:
                    replayed = await self._game(branch.scenario, rules).replay(branch.scenario)
                    failure = None if replayed.played else replayed.stopped_by
                    if isinstance(failure, LogicFailed) and branch.played:
                        raise failure
                    for each in self.timeline.branches:
                        each.is_stale = True
                    branch.adopt(replayed)
                    self._set_clock()
                spent, self.rules = self.rules, rules
        finally:
            if spent:
                await spent.close()

    async def begin(self, scenario: Scenario, name: str = "") -> None:
        async with self._lock:
            replayed = await self._game(scenario).replay(scenario)
            self.timeline.begin(scenario, name).adopt(replayed)
            self._set_clock()

    async def take(self, step: ScenarioStep, only_from: Position | None = None) -> None:
        """Raises `IllegalMove`. With `only_from`, the step is dropped if the game has moved on."""
        async with self._lock:
            if (branch := self.branch) is None or (before := branch.latest) is None:
                raise IllegalMove("The game has not started.")
            if only_from is not None and only_from is not before.position:
                return
            game, now = self._game(branch.scenario), self.clock()
            step = game.timed(before, step, now)
            outcome: Played | LogicFailed
            try:
                outcome = await game.after(before, step, now)
            except LogicFailed as failure:
                outcome = failure
            self.timeline.record(branch, step, outcome)
            self._set_clock()

    async def seek(self, step: int) -> None:
        async with self._lock:
            if branch := self.branch:
                branch.wanted = max(0, min(step, len(branch.steps)))
                self._set_clock()

    async def fork(self) -> None:
        async with self._lock:
            if self.branch and self.position:
                self.timeline.fork(self.branch)

    async def switch(self, number: int) -> None:
        async with self._lock:
            for branch in self.timeline.branches:
                if branch.number == number:
                    if branch.is_stale:
                        branch.adopt(await self._game(branch.scenario).replay(branch.scenario))
                    self.timeline.current = branch
                    self._set_clock()

    def _set_clock(self) -> None:
        if self.branch and self.branch.latest:
            self.clock.set(self.branch.latest.time)
