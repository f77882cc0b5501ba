"""A game that is played with no server: for `check`, `simulate`, the studio and `Match`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from launcher.authoring.scenario import Scenario, ScenarioStep
from launcher.protocol.base import Settings
from launcher.protocol.games import Feature
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.engine import Engine, Position
from launcher.rules.logic import Logic, LogicFailed

_MOST_THINKING_SECONDS = 2
_SLOW_GAMES = 0.25
# In such a game, how often everyone sits still until the next tick.
_LAPSES = 0.1
TICK = ScenarioStep(kind="tick")


class Stuck(Exception):
    """The game is not over, but cannot go on. `function` is the author's that is to blame."""

    def __init__(self, message: str, function: str) -> None:
        super().__init__(message)
        self.function = function

    @staticmethod
    def on_turn_of(seat: int) -> "Stuck":
        return Stuck(f"It is seat {seat}'s turn, but it has no legal move.", "legal_moves")


class OfflineGame:
    """Its clock is simulated: time passes as steps are chosen, and nothing waits."""

    position: Position

    def __init__(self, logic: Logic, features: list[str], seats: list[int], seed: str) -> None:
        self.engine = Engine(logic, features, seats, seed, lambda: self._now)
        self.steps: list[ScenarioStep] = []
        self.before: Position | None = None
        self._now = 0.0
        # Only a slow game runs out a long timer, and only a quick one gets far before it does.
        self._is_slow = Random(f"pace {seed}").random() < _SLOW_GAMES

    async def start(self, settings: Settings) -> None:
        self.position = await self.engine.start(settings)

    async def take(self, step: ScenarioStep) -> None:
        """A step that fails stays the last of `steps`."""
        self.steps.append(step)
        self.before = self.position
        self.position = await take_step(self.engine, self.position, step, self.steps)

    async def choose(self, bots: dict[int, str], rng: Random) -> ScenarioStep:
        """A random legal step, or that of a seat's bot. Raises `Stuck`."""
        position, turn = self.position, self.position.game.turn or ()
        actors: list[int | None] = [*turn, *position.game.may_act]
        if not turn and Feature.LEGAL_MOVES not in self.engine.features:
            actors = list(self.engine.seats)
        if len(actors) > 1:
            rng.shuffle(actors)
        if (wake_at := position.wake_at) is not None:
            # The first of several to decide is sooner than one alone.
            self._now += rng.uniform(0, _MOST_THINKING_SECONDS) / max(len(actors), 1)
            is_lapse = self._is_slow and rng.random() < _LAPSES
            actors.insert(0 if is_lapse or self._now >= wake_at else len(actors), None)
        for seat in actors:
            if seat is None:
                self._now = wake_at or 0
                return TICK
            if seat in bots:
                move = await self.engine.bot_move(position, seat, bots[seat])
                if move is not None:
                    return _move(seat, move)
                if seat in turn and Feature.BOT in self.engine.features:
                    raise Stuck(f"The bot found no move on seat {seat}'s turn.", "bot_move")
            elif moves := await self.engine.legal_moves(position, seat):
                return _move(seat, rng.choice(moves))
            if seat in turn:
                raise Stuck.on_turn_of(seat)
        message = "The game is not over, but nobody moves and no tick is due."
        raise Stuck(message, "legal_moves")


@dataclass(frozen=True)
class Replayed:
    # The start, then one for each step that applied. Empty if the game did not start.
    positions: list[Position]
    # Why `steps[len(positions) - 1]` did not apply, or the game did not start.
    stopped_by: IllegalMove | InvalidSettings | LogicFailed | None = None


async def replay(engine: Engine, scenario: Scenario) -> Replayed:
    """Play as far as the steps apply. The engine must have the scenario's seats and seed."""
    positions: list[Position] = []
    try:
        positions.append(await engine.start(scenario.settings))
        for number, step in enumerate(scenario.steps):
            positions.append(await take_step(engine, positions[-1], step, scenario.steps[:number]))
    except (IllegalMove, InvalidSettings, LogicFailed) as error:
        return Replayed(positions, error)
    return Replayed(positions)


async def take_step(
    engine: Engine, position: Position, step: ScenarioStep, earlier: Sequence[ScenarioStep]
) -> Position:
    """Raises `IllegalMove` if the step does not apply. A seat left to a bot changes nothing."""
    if step.seat is not None and step.move is not None and step.kind == "move":
        return await engine.move(position, step.seat, step.move)
    if position.game.finished:
        raise IllegalMove("The game is over.")
    if step.seat is not None and step.kind == "leave":
        gone = {each.seat for each in (*earlier, step) if each.kind == "leave"}
        seats = [seat for seat in engine.seats if seat in gone]
        return await engine.leave(position, step.seat, seats) or position
    if position.wake_at is None:
        raise IllegalMove("The game is not waiting for a tick.")
    return await engine.tick(position)


@lru_cache(maxsize=1024)
def _move(seat: int, move: str) -> ScenarioStep:
    """Checking a new step's fields takes as long as a small game's rules do."""
    return ScenarioStep(seat=seat, move=move)
