"""One simulated game, from its first position to its end or its first fault."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from launcher.authoring.offline import TICK, OfflineGame
from launcher.authoring.simulation.audit import Audit, ValueChecks
from launcher.authoring.simulation.faults import Found, RulesSource
from launcher.authoring.simulation.plan import Plan
from launcher.authoring.simulation.report import Fault, Kind
from launcher.protocol.base import Settings
from launcher.protocol.games import Feature
from launcher.protocol.scenario import Scenario, ScenarioStep
from launcher.rules.engine import Position
from launcher.rules.logic import Logic

# Some games hardly end under random play. After this many steps the game's own bot takes over.
RANDOM_STEPS = 500


@dataclass(frozen=True)
class Moment:
    """A position, as `on_step` gets it. `seat` and `move` are None at the start and after ticks."""

    state: Any
    seats: list[int]
    seat: int | None
    move: str | None
    views: list[str]
    public_view: str | None
    finished: bool
    winners: list[int]
    scores: dict[int, float] | None
    ranks: dict[int, int] | None
    reason: str
    # This step's line: under None what anyone reads, and under a seat what that reads instead.
    log: dict[int | None, str]


@dataclass(frozen=True)
class Subject:
    """The game under test."""

    plan: Plan
    logic: Logic
    source: RulesSource
    inspector: ValueChecks | None = None
    on_step: Callable[[Moment], object] | None = None
    # From a stored state to the one that `on_step` is shown.
    load_state: Callable[[str], Any] = str


class Playout(OfflineGame):
    def __init__(self, subject: Subject, seed: str, seats: list[int], settings: Settings) -> None:
        super().__init__(subject.logic, subject.plan.game, seats, seed)
        self._subject, self._settings = subject, settings
        self.was_handed_over = False

    @cached_property
    def audit(self) -> Audit:
        # Dice of its own, so that a seed gives one game however deeply it is checked.
        return Audit(self, self._subject.inspector, Random(f"audit {self.engine.seed}"))

    async def play(self, is_audited: Callable[[int], Awaitable[bool]]) -> None:
        plan, rng = self._subject.plan, Random(f"play {self.engine.seed}")
        bots = plan.bots
        await self.start(self._settings)
        while True:
            if await is_audited(len(self.steps)):
                await self.audit.check(self.played, self._repeat)
            if self._subject.on_step:
                self._show(self._subject.on_step)
            if self.position.game.finished:
                if plan.checks != "basic":
                    await self.audit.check_export(self.played)
                return
            if len(self.steps) >= plan.max_steps:
                message = f"The game was still going after {plan.max_steps:,} steps."
                raise Found(Kind.ENDLESS, message)
            if len(self.steps) == RANDOM_STEPS and Feature.BOT in plan.game.features:
                self.was_handed_over = not set(self.engine.seats) <= set(bots)
                bots = dict.fromkeys(self.engine.seats, plan.game.default_bot_level) | bots
            # Nothing here looks further back, and a long game's positions could fill the memory.
            self.played.previous = None
            await self.take(await self.choose(bots, rng))

    async def follow(self, steps: Sequence[ScenarioStep]) -> None:
        """Take these steps for as long as they are legal, and check the end in every way."""
        await self.start(self._settings)
        for step in steps:
            if not await self._is_legal(step):
                return
            await self.take(step)
        self.audit.is_exhaustive = True
        await self.audit.check(self.played, self._repeat)
        if not self.position.game.finished:
            await self.choose({}, self.audit.rng)

    def fault_from(self, error: BaseException) -> Fault:
        steps = [*self.steps, self.audit.trying] if self.audit.trying else self.steps
        fault = self._subject.source.fault_from(error, steps[-1] if steps else None)
        fault.scenario = Scenario(
            game_id=self._subject.plan.game.id,
            seed=self.engine.seed,
            settings=self._settings,
            seats=self.engine.seats,
            steps=steps,
        )
        return fault

    async def _repeat(self) -> Position:
        if (before := self.played.previous) is None:
            return (await self.beginning(self._settings)).position
        return (await self.after(before, self.steps[-1], self.played.time)).position

    async def _is_legal(self, step: ScenarioStep) -> bool:
        if step.seat is None:
            return self.position.wake_at is not None
        if step.move is None:
            game = self.position.game
            return not game.finished and (step.kind == "leave" or step.seat in (game.turn or ()))
        return step.move in await self.engine.legal_moves(self.position, step.seat)

    def _show(self, on_step: Callable[[Moment], object]) -> None:
        game = self.position.game
        last = self.steps[-1] if self.steps else TICK
        state = self._subject.load_state(game.state)
        seats, views = (
            list(self.engine.seats),
            [*map(self.position.view, range(self.engine.seats[-1] + 1))],
        )
        lines = [(None, game.said), *(game.said_to or {}).items()]
        try:
            on_step(
                Moment(
                    state,
                    seats,
                    last.seat,
                    last.move,
                    views,
                    game.public_view,
                    game.finished,
                    game.winners,
                    game.scores,
                    game.ranks,
                    game.reason,
                    {seat: text for seat, text in lines if text},
                )
            )
        except Exception as error:
            raise Found(
                Kind.OWN_CHECK, f"on_step raised {type(error).__name__}: {error}"
            ) from error
