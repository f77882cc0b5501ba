"""The game being played: its rules, its timeline and its clock."""

import asyncio
import secrets
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from launcher.authoring.offline import replay, take_step
from launcher.authoring.scenario import Scenario, ScenarioError, ScenarioStep
from launcher.authoring.studio.timeline import Branch, Timeline
from launcher.packages.settings import settings_problem
from launcher.protocol.base import Settings
from launcher.protocol.games import GameInfo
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


def new_scenario(
    game: GameInfo, seed: str | None, players: int | None, settings: Settings | None
) -> Scenario:
    return Scenario(
        game_id=game.id,
        seed=seed or str(secrets.randbelow(10**6)),
        settings=game.default_settings | (settings or {}),
        seats=list(range(_player_count(game, game.usual_players if players is None else players))),
    )


def fitted(game: GameInfo, scenario: Scenario) -> Scenario:
    """With the game's defaults for the settings that it leaves out. Raises `ScenarioError`."""
    if scenario.game_id != game.id:
        raise ScenarioError(f"The scenario is for “{scenario.game_id}”, and this is “{game.id}”.")
    _player_count(game, max(scenario.seats) + 1, fewest=1)
    settings = game.default_settings | scenario.settings
    if problem := settings_problem(game.settings_schema, settings):
        raise ScenarioError(f"The game's schema refuses these settings. {problem}.")
    return scenario.model_copy(update={"settings": settings})


def _player_count(game: GameInfo, wanted: int, fewest: int = 0) -> int:
    # Where the config names no least number, only the rules know it.
    fewest = fewest or game.min_players or 1
    if not fewest <= wanted <= game.players_num:
        span = f"{fewest} to {game.players_num}" if fewest < game.players_num else fewest
        raise ScenarioError(f"This game takes {span} players, not {wanted}.")
    return wanted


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

    def engine(self, branch: Branch, rules: Rules | None = None) -> Engine:
        rules = rules or self.rules
        assert rules
        scenario = branch.scenario
        return Engine(rules.logic, rules.game.features, scenario.seats, scenario.seed, self.clock)

    async def use(self, rules: Rules) -> None:
        """Replay the steps so far. Rules that cannot even start raise, and the old ones stay."""
        spent: Rules | None = rules
        try:
            async with self._lock:
                if branch := self.branch:
                    replayed = await replay(self.engine(branch, rules), branch.scenario)
                    failure = None if replayed.positions else replayed.stopped_by
                    if isinstance(failure, LogicFailed) and branch.positions:
                        raise failure
                    for each in self.timeline.branches:
                        each.is_stale = True
                    branch.adopt(replayed, self.clock())
                spent, self.rules = self.rules, rules
        finally:
            if spent:
                await spent.close()

    async def begin(self, scenario: Scenario, name: str = "") -> None:
        async with self._lock:
            replayed = await replay(self.engine(Branch(0, "", scenario)), scenario)
            self.timeline.begin(scenario, name).adopt(replayed, self.clock())

    async def take(self, step: ScenarioStep, only_from: Position | None = None) -> None:
        """Raises `IllegalMove`. With `only_from`, the step is dropped if the game has moved on."""
        async with self._lock:
            branch, position = self.branch, self.position
            if branch is None or position is None:
                raise IllegalMove("The game has not started.")
            if only_from is not None and only_from is not position:
                return
            outcome: Position | LogicFailed
            try:
                earlier = branch.steps[: branch.shown]
                outcome = await take_step(self.engine(branch), position, step, earlier)
            except LogicFailed as failure:
                outcome = failure
            self.timeline.record(branch, step, outcome, self.clock())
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
                        replayed = await replay(self.engine(branch), branch.scenario)
                        branch.adopt(replayed, self.clock())
                    self.timeline.current = branch
                    self._set_clock()

    def _set_clock(self) -> None:
        if self.branch and self.position:
            self.clock.set(self.branch.times[self.branch.shown])
