"""A game that is played with no server: for `check`, `simulate`, the studio and `Match`."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from launcher.authoring.played import Played
from launcher.protocol.base import Settings
from launcher.protocol.games import OFFER_KINDS, Feature, GameInfo
from launcher.protocol.scenario import Scenario, ScenarioStep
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

    played: Played

    def __init__(self, logic: Logic, info: GameInfo, seats: list[int], seed: str) -> None:
        self.info = info
        self.engine = Engine(
            logic, info.features, seats, seed, lambda: self._stepping_at, 0, info.clock, info.teams
        )
        self.steps: list[ScenarioStep] = []
        # Seconds since the game began.
        self.now = self._stepping_at = 0.0
        self._records_time = bool(info.clock) or Feature.NOW in info.features
        # Only a slow game runs out a long timer, and only a quick one gets far before it does.
        self._is_slow = Random(f"pace {seed}").random() < _SLOW_GAMES

    @property
    def position(self) -> Position:
        return self.played.position

    async def start(self, settings: Settings) -> None:
        self.played = await self.beginning(settings)

    async def take(self, step: ScenarioStep) -> None:
        """A step that fails stays the last of `steps`."""
        self.steps.append(step := self.timed(self.played, step, self.now))
        self.played = await self.after(self.played, step, self.now)
        self.now = self.played.time

    async def beginning(self, settings: Settings) -> Played:
        self._stepping_at = 0.0
        return Played(await self.engine.start(settings))

    def timed(self, before: Played, step: ScenarioStep, now: float) -> ScenarioStep:
        """With its time written in, where a replay needs that."""
        if not self._records_time or step.at is not None:
            return step
        return step.model_copy(update={"at": round(_time_of(before, step, now), 3)})

    async def after(self, before: Played, step: ScenarioStep, now: float = 0) -> Played:
        """Raises `IllegalMove` if the step does not apply. A seat left to a bot changes nothing."""
        engine, position, seat, departed = self.engine, before.position, step.seat, before.departed
        time = self._stepping_at = _time_of(before, step, now)
        if step.kind == "move" and seat is not None and step.move is not None:
            return Played(
                await engine.move(position, seat, step.move), time, step, before, departed
            )
        self._refuse_unless_possible(position, step)
        if step.kind == "draw":
            position = engine.agree_draw(position)
        elif step.kind == "tick" or seat is None:
            position = await engine.tick(position)
        elif step.kind == "takeback":
            earlier = before.undone_for(seat)[-1].previous
            assert earlier
            position = engine.take_back(position, earlier.position)
        elif step.kind == "flag" and (ruled := await engine.flag(position, seat)):
            position = ruled
        else:
            departed = (*departed, seat)
            position = await engine.leave(position, seat, departed) or position
        return Played(position, time, step, before, departed)

    def _refuse_unless_possible(self, position: Position, step: ScenarioStep) -> None:
        if position.game.finished:
            raise IllegalMove("The game is over.")
        if step.kind == "tick" and position.wake_at is None:
            raise IllegalMove("The game is not waiting for a tick.")
        if step.kind == "flag" and step.seat not in (position.game.turn or ()):
            raise IllegalMove("That seat's clock is not running.")
        if step.kind in OFFER_KINDS and step.kind not in self.info.offers:
            raise IllegalMove(f'The config does not list "{step.kind}" under "offers".')

    async def replay(self, scenario: Scenario) -> "Replayed":
        """Play as far as the steps apply. The scenario must have this game's seats and seed."""
        played: list[Played] = []
        try:
            played.append(await self.beginning(scenario.settings))
            for step in scenario.steps:
                played.append(await self.after(played[-1], step))
        except (IllegalMove, InvalidSettings, LogicFailed) as error:
            return Replayed(played, error)
        return Replayed(played)

    async def choose(self, bots: dict[int, str], rng: Random) -> ScenarioStep:
        """A random legal step, or that of a seat's bot. Raises `Stuck`."""
        position, turn = self.position, self.position.game.turn or ()
        actors: list[int | None] = [*turn, *position.game.may_act]
        if not turn and Feature.LEGAL_MOVES not in self.engine.features:
            actors = list(self.engine.seats)
        if len(actors) > 1:
            rng.shuffle(actors)
        if (wake_at := position.wake_at) is not None or self._records_time:
            # The first of several to decide is sooner than one alone.
            self.now += rng.uniform(0, _MOST_THINKING_SECONDS) / max(len(actors), 1)
        if wake_at is not None:
            is_lapse = self._is_slow and rng.random() < _LAPSES
            actors.insert(0 if is_lapse or self.now >= wake_at else len(actors), None)
        for seat in actors:
            if seat is None:
                self.now = wake_at or 0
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
    played: list[Played]
    # Why `steps[len(played) - 1]` did not apply, or the game did not start.
    stopped_by: IllegalMove | InvalidSettings | LogicFailed | None = None


def _time_of(before: Played, step: ScenarioStep, now: float) -> float:
    """A tick or a flag that is taken early skips to when it is due."""
    if step.at is not None:
        return max(step.at, before.time)
    position = before.position
    if step.kind == "tick":
        now = max(now, position.wake_at or 0)
    elif step.kind == "flag" and step.seat is not None:
        now = max(now, (position.flags_at or {}).get(step.seat, 0))
    return max(now, before.time)


@lru_cache(maxsize=1024)
def _move(seat: int, move: str) -> ScenarioStep:
    """Checking a new step's fields takes as long as a small game's rules do."""
    return ScenarioStep(seat=seat, move=move)
