"""The step from one position to the next. It is given its clock and seed and knows no storage."""

import hashlib
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from launcher.protocol.base import Settings
from launcher.protocol.games import Feature, supports_bots
from launcher.rules.api import IllegalMove
from launcher.rules.logic import Logic, RulesResult

_CATCH_UP_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Position:
    version: int
    game: RulesResult
    wake_at: float | None = None
    # When each seat that is to move runs out of time.
    deadlines: dict[int, float] = field(default_factory=dict)
    # The game ended without a verdict, because it could not go on.
    called_off: bool = False

    def view(self, seat: int) -> str:
        views = self.game.views
        return views[seat] if seat < len(views) else ""


@dataclass(frozen=True)
class Engine:
    """One game session's rules of procedure. Positions go in and new ones come out."""

    logic: Logic
    features: list[str]
    seats: list[int]
    seed: str
    clock: Callable[[], float]
    turn_seconds: float = 0

    async def start(self, settings: Settings) -> Position:
        await self.logic.validate(settings, self.seats)
        return self.start_at(await self.logic.start(settings, self.seats, self._seed_for(0)))

    def start_at(self, game: RulesResult) -> Position:
        return self._follow(None, game)

    async def move(self, position: Position, seat: int, move: str) -> Position:
        if position.game.finished:
            raise IllegalMove("The game is over.")
        seed = self._seed_for(position.version + 1)
        game = await self.logic.move(position.game, self.seats, seat, move, seed)
        return self._follow(position, game, mover=seat)

    async def tick(self, position: Position) -> Position:
        seed = self._seed_for(position.version + 1)
        game = await self.logic.tick(position.game.state, self.seats, seed)
        return self._follow(position, game, ticked=True)

    async def leave(self, position: Position, seat: int, gone: Collection[int]) -> Position | None:
        """The position once `seat` has left, or None when a bot should take the seat.

        `gone` are the seats that can no longer win, this one included.
        """
        if Feature.LEAVE in self.features:
            seed = self._seed_for(position.version + 1)
            game = await self.logic.leave(position.game.state, self.seats, seat, seed)
            if game is not None:
                return self._follow(position, game)
        return self.leave_by_default(position, gone)

    def leave_by_default(self, position: Position, gone: Collection[int]) -> Position | None:
        if len(self.seats) <= 2:
            others = [seat for seat in self.seats if seat not in gone]
            return self.end(position, others or None)
        return None if supports_bots(self.features) else self.end(position, None)

    def end(self, position: Position, winners: list[int] | None) -> Position:
        """End the game over the rules' head. With `winners` None it is called off."""
        game = replace(position.game, finished=True, winners=winners or [])
        return replace(self._follow(position, game), called_off=winners is None)

    async def legal_moves(self, position: Position, seat: int) -> list[str]:
        if position.game.finished:
            return []
        return await self.logic.legal_moves(position.game.state, seat)

    async def view_text(self, position: Position, seat: int | None) -> str:
        view = position.game.public_view if seat is None else position.view(seat)
        return "" if view is None else await self.logic.view_text(position.game.state, seat, view)

    async def bot_move(
        self, position: Position, seat: int, level: str, attempt: int = 0
    ) -> str | None:
        # Its own stream, so that a bot's dice tell it nothing of the game's.
        seed = self._seed_for(position.version, f"bot {seat} {attempt}")
        return await self.logic.bot_move(
            position.game.state, seat, position.view(seat), level, seed, self.seats
        )

    def is_same_turn(
        self, before: RulesResult, after: RulesResult, seat: int, mover: int | None
    ) -> bool:
        """Whether a step leaves the seat in the turn that it was in, so that its clock runs on."""
        if seat not in (before.turn or ()) or seat not in (after.turn or ()):
            return False
        if before.turn_number != after.turn_number:
            return False
        # Otherwise a player could stall for ever with moves that keep the turn.
        return seat != mover or (len(self.seats) > 1 and before.turn == after.turn == [seat])

    def _follow(
        self,
        before: Position | None,
        game: RulesResult,
        mover: int | None = None,
        ticked: bool = False,
    ) -> Position:
        version = before.version + 1 if before else 0
        if game.finished:
            turn: list[int] | None = None if game.turn is None else []
            winners = [seat for seat in self.seats if seat in game.winners]
            if (game.turn, game.may_act, game.winners) != (turn, (), winners):
                game = replace(game, turn=turn, may_act=(), winners=winners)
            return Position(version, game)
        now = self.clock()
        deadlines = {}
        if self.turn_seconds:
            running = before.deadlines if before else {}
            for seat in game.turn or ():
                keeps_clock = (
                    before and seat in running and self.is_same_turn(before.game, game, seat, mover)
                )
                deadlines[seat] = running[seat] if keeps_clock else now + self.turn_seconds
        return Position(version, game, _wake_at(before, game, now, ticked), deadlines)

    def _seed_for(self, version: int, purpose: str = "step") -> int:
        digest = hashlib.blake2b(f"{self.seed}/{purpose}/{version}".encode(), digest_size=16)
        return int.from_bytes(digest.digest())


def _wake_at(before: Position | None, game: RulesResult, now: float, ticked: bool) -> float | None:
    if game.wake_after is None:
        return None
    if before is None or before.wake_at is None:
        return now + game.wake_after
    if ticked:
        # Counting from when the tick was due keeps the pace, but a long stop is not made up for.
        on_pace = before.wake_at + game.wake_after
        afresh = now + game.wake_after
        return min(on_pace, afresh) if on_pace > now - _CATCH_UP_SECONDS else afresh
    # Moves do not put off a wake-up, or a busy game would never get one.
    if game.wake_key is None:
        same_request = (game.wake_after, None) == (before.game.wake_after, before.game.wake_key)
    else:
        same_request = game.wake_key == before.game.wake_key
    return before.wake_at if same_request else now + game.wake_after
