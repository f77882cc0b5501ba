"""The deep checks of one position. They try steps beside the game, and leave it as it was."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from launcher.authoring.frames import about_game
from launcher.authoring.offline import OfflineGame, Stuck
from launcher.authoring.played import Played
from launcher.authoring.simulation.faults import Found
from launcher.authoring.simulation.log_leaks import leaks_in_log
from launcher.authoring.simulation.report import Kind, Report
from launcher.protocol.games import Feature
from launcher.protocol.scenario import ScenarioStep
from launcher.rules.api import IllegalMove
from launcher.rules.engine import Engine, Position
from launcher.rules.logic import Inspector
from launcher.rules.python.difference import difference

_MOVES_TRIED = 4
_MOVES_TRIED_AT_MOST = 50


class ValueChecks:
    """The checks that only Python rules allow, and what they have found over all games."""

    def __init__(self, rules: Inspector, features: list[str]) -> None:
        self.rules, self._features = rules, features
        self._redeals = self._idle_redeals = 0
        self._unshown: set[str] = set()

    async def check_text(self, state: str, seat: int) -> None:
        if Feature.TEXT in self._features:
            await self.rules.check_text(state, seat)

    async def check_leaks(self, state: str, seat: int, rng: Random) -> None:
        if Feature.REDEAL in self._features:
            self._idle_redeals += not await self.rules.check_leaks(state, seat, rng.getrandbits(64))
            self._redeals += 1

    async def look_for_secrets(self, state: str, seats: list[int], seed: str) -> None:
        if Feature.REDEAL not in self._features:
            self._unshown.update(await self.rules.unshown_fields(state, seats, seed))

    def conclude(self, report: Report) -> None:
        if self._redeals and self._idle_redeals == self._redeals:
            report.unchecked.append("Leaks: redeal never changed the state, so nothing is secret.")
        if not self._unshown:
            return
        fields = ", ".join(sorted(self._unshown))
        report.unchecked.append(
            f"Leaks: the views hold no copy of {fields}. If any of that is secret, define "
            "redeal(state, seat, rng)."
        )
        if Feature.BOT not in self._features:
            report.note(
                f"The free bot plays at random, since a search could peek at {fields}. To have it "
                "search, define redeal(state, seat, rng). If nothing is secret, that can just "
                "return the state."
            )


@dataclass
class Audit:
    game: OfflineGame
    inspector: ValueChecks | None
    rng: Random
    # Every seat and many moves, in place of a sample.
    is_exhaustive: bool = False
    # The step being tried. If that fails, it is the last of the scenario.
    trying: ScenarioStep | None = None
    # Whether a waiting seat was ever offered other moves than the seat to move, or the same.
    saw_seats_differ: bool = False
    saw_seats_alike: bool = False
    # The first line of each kind that seemed to say more than the views do.
    log_leaks: dict[str, str] = field(default_factory=dict)

    @property
    def engine(self) -> Engine:
        return self.game.engine

    async def check(self, played: Played, again: Callable[[], Awaitable[Position]]) -> None:
        """`again` takes the step that led to this position once more."""
        position, features = played.position, self.engine.features
        seats, state = self.engine.seats, position.game.state
        sampled = seats if self.is_exhaustive else [self.rng.choice(seats)]
        if self.inspector:
            await self._check_repeating(self.inspector, position, again)
            await self.inspector.check_text(state, sampled[0])
        # Any position may be the last, since players can leave.
        await self.check_export(played)
        if position.game.finished:
            return
        if Feature.LEGAL_MOVES in features:
            await self._check_moves(played)
        if Feature.DESCRIBE_MOVE in features:
            rules = self.inspector.rules if self.inspector and Feature.REDEAL in features else None
            found = await leaks_in_log(self.game, played, rules, self.rng)
            self.log_leaks = found | self.log_leaks
        if Feature.ON_FLAG in features:
            for seat in position.game.turn or ():
                await self._try(played, ScenarioStep(kind="flag", seat=seat))
        for seat in sampled:
            if self.inspector:
                await self.inspector.check_leaks(state, seat, self.rng)
            if Feature.LEAVE in features:
                await self._try(played, ScenarioStep(kind="leave", seat=seat))

    async def check_export(self, played: Played) -> None:
        if Feature.EXPORT in self.engine.features:
            about = about_game(played, self.game.info, self.engine.seats)
            await self.engine.export(played.position, about)

    async def _check_repeating(
        self, inspector: ValueChecks, position: Position, again: Callable[[], Awaitable[Position]]
    ) -> None:
        await inspector.rules.compare_stored_states(True)
        try:
            first, second = position.game, (await again()).game
        except IllegalMove as refusal:
            changed: str | None = f"it was refused ({refusal})"
        else:
            if first == second:
                return
            changed = await inspector.rules.difference(first.state, second.state)
            # Equal states may be pickled differently.
            changed = changed or difference("the reply", first, replace(second, state=first.state))
            if not changed:
                return
        finally:
            await inspector.rules.compare_stored_states(False)
        raise Found(
            Kind.UNREPEATABLE,
            f"When the same step was taken twice, {changed}. Take all chance from rng, and keep "
            "nothing in globals.",
        )

    async def _check_moves(self, played: Played) -> None:
        position = played.position
        listed = {seat: await self.engine.legal_moves(position, seat) for seat in self.engine.seats}
        self._compare_seats(listed, position.game.turn or [])
        for seat in position.game.turn or ():
            if not listed[seat]:
                raise Stuck.on_turn_of(seat)
        offered = [(seat, move) for seat, moves in listed.items() for move in moves]
        most = _MOVES_TRIED_AT_MOST if self.is_exhaustive else _MOVES_TRIED
        tried = self.rng.sample(offered, min(len(offered), most))
        for seat, move in tried:
            await self._try(played, ScenarioStep(seat=seat, move=move))
        idle = [seat for seat, moves in listed.items() if not moves]
        if idle and tried:
            for seat in idle if self.is_exhaustive else [self.rng.choice(idle)]:
                for _, move in tried if self.is_exhaustive else tried[:1]:
                    await self._expect_refusal(played, ScenarioStep(seat=seat, move=move))

    def _compare_seats(self, listed: dict[int, list[str]], turn: list[int]) -> None:
        for seat, moves in listed.items():
            if turn and seat not in turn:
                self.saw_seats_alike |= moves == listed[turn[0]]
                self.saw_seats_differ |= moves != listed[turn[0]]

    async def _expect_refusal(self, played: Played, step: ScenarioStep) -> None:
        try:
            await self._try(played, step)
        except IllegalMove:
            self.trying = None
            return
        message = (
            f"Seat {step.seat} has no legal move, yet {step.move!r:.200} was accepted from it."
        )
        self.trying = step
        raise Found(Kind.OUT_OF_TURN, message)

    async def _try(self, played: Played, step: ScenarioStep) -> None:
        self.trying = self.game.timed(played, step, played.time)
        await self.game.after(played, self.trying)
        self.trying = None
