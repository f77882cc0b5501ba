"""One simulated game, from its first position to its end or its first fault."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from launcher.authoring.scenario import Scenario, Step, take_step
from launcher.authoring.simulation.audit import Audit, no_move_on_turn
from launcher.authoring.simulation.faults import Found, Source
from launcher.authoring.simulation.inspector import Inspector
from launcher.authoring.simulation.plan import Plan
from launcher.authoring.simulation.report import Fault, Kind
from launcher.protocol.base import Settings
from launcher.protocol.games import Feature
from launcher.rules.engine import Engine, Position
from launcher.rules.logic import Logic

# Some games hardly end under random play. After this many steps the game's own bot takes over.
RANDOM_STEPS = 500
_MOST_THINKING_SECONDS = 2
_SLOW_TABLES = 0.25
# At such a table, how often everyone sits still until the next tick.
_LAPSES = 0.1
_TICK = Step(kind="tick")


@lru_cache(maxsize=1024)
def _move(seat: int, move: str) -> Step:
    """Checking a new step's fields takes as long as a small game's rules do."""
    return Step(seat=seat, move=move)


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


@dataclass(frozen=True)
class Subject:
    """The game under test."""

    plan: Plan
    logic: Logic
    source: Source
    inspector: Inspector | None = None
    on_step: Callable[[Moment], object] | None = None


class Match:
    position: Position

    def __init__(self, subject: Subject, seed: str, seats: list[int], settings: Settings) -> None:
        self._subject, self._settings = subject, settings
        self._now = 0.0
        # Only a slow table runs out a long timer, and only a quick one gets far before it does.
        self._is_slow = Random(f"pace {seed}").random() < _SLOW_TABLES
        features = subject.plan.game.features
        self.engine = Engine(subject.logic, features, seats, seed, lambda: self._now)
        self.steps: list[Step] = []
        self.was_handed_over = False
        self._before: Position | None = None

    @cached_property
    def audit(self) -> Audit:
        # Dice of its own, so that a seed gives one game however deeply it is checked.
        return Audit(self.engine, self._subject.inspector, Random(f"audit {self.engine.seed}"))

    async def play(self, is_audited: Callable[[int], bool]) -> None:
        plan, dice = self._subject.plan, Random(f"play {self.engine.seed}")
        bots = plan.bots
        self.position = await self.engine.start(self._settings)
        while True:
            if is_audited(len(self.steps)):
                await self.audit.check(self.position, self._repeat)
            if self._subject.on_step:
                self._show(self._subject.on_step)
            if self.position.game.finished:
                return
            if len(self.steps) >= plan.max_steps:
                message = f"The game was still going after {plan.max_steps:,} steps."
                raise Found(Kind.ENDLESS, message)
            if len(self.steps) == RANDOM_STEPS and Feature.BOT in plan.game.features:
                self.was_handed_over = not set(self.engine.seats) <= set(bots)
                bots = dict.fromkeys(self.engine.seats, plan.game.default_bot_level) | bots
            await self._take(await self._choose(bots, dice))

    async def follow(self, steps: Sequence[Step]) -> None:
        """Take these steps for as long as they are legal, and check the end in every way."""
        self.position = await self.engine.start(self._settings)
        for step in steps:
            if not await self._is_legal(step):
                return
            await self._take(step)
        self.audit.is_exhaustive = True
        await self.audit.check(self.position, self._repeat)
        if not self.position.game.finished:
            await self._choose({}, self.audit.dice)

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

    async def _take(self, step: Step) -> None:
        self.steps.append(step)
        self._before = self.position
        self.position = await take_step(self.engine, self.position, step, ())

    async def _repeat(self) -> Position:
        if self._before is None:
            return await self.engine.start(self._settings)
        return await take_step(self.engine, self._before, self.steps[-1], ())

    async def _is_legal(self, step: Step) -> bool:
        if step.seat is None:
            return self.position.wake_at is not None
        return step.move in await self.engine.legal_moves(self.position, step.seat)

    async def _choose(self, bots: dict[int, str], dice: Random) -> Step:
        position, turn = self.position, self.position.game.turn or ()
        actors: list[int | None] = [*turn, *position.game.may_act]
        if not turn and Feature.LEGAL_MOVES not in self.engine.features:
            actors = list(self.engine.seats)
        if len(actors) > 1:
            dice.shuffle(actors)
        if (wake_at := position.wake_at) is not None:
            # The first of several to decide is sooner than one alone.
            self._now += dice.uniform(0, _MOST_THINKING_SECONDS) / max(len(actors), 1)
            is_lapse = self._is_slow and dice.random() < _LAPSES
            actors.insert(0 if is_lapse or self._now >= wake_at else len(actors), None)
        for seat in actors:
            if seat is None:
                self._now = wake_at or 0
                return _TICK
            if seat in bots:
                move = await self.engine.bot_move(position, seat, bots[seat])
                if move is not None:
                    return _move(seat, move)
                if seat in turn and Feature.BOT in self.engine.features:
                    raise Found(
                        Kind.STUCK, f"The bot found no move on seat {seat}'s turn.", "bot_move"
                    )
            elif moves := await self.engine.legal_moves(position, seat):
                return _move(seat, dice.choice(moves))
            if seat in turn:
                raise no_move_on_turn(seat)
        message = "The game is not over, but nobody moves and no tick is due."
        raise Found(Kind.STUCK, message, "legal_moves")

    def _show(self, on_step: Callable[[Moment], object]) -> None:
        game, inspector = self.position.game, self._subject.inspector
        last = self.steps[-1] if self.steps else _TICK
        state = inspector.rules.load(game.state) if inspector else game.state
        seats, views = (
            list(self.engine.seats),
            [*map(self.position.view, range(self.engine.seats[-1] + 1))],
        )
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
                )
            )
        except Exception as error:
            raise Found(
                Kind.OWN_CHECK, f"on_step raised {type(error).__name__}: {error}"
            ) from error
