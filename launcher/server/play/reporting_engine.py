"""The engine of a session on a server, which reports each call that the game's rules fail."""

from collections.abc import Awaitable, Callable, Collection
from typing import Literal, TypeVar

from launcher.protocol.base import Settings
from launcher.protocol.scenario import ScenarioStep
from launcher.rules.engine import Engine, Position
from launcher.rules.logic import LogicFailed
from launcher.server.play.crashes import Attempt

T = TypeVar("T")


class ReportingEngine(Engine, frozen=True, kw_only=True):
    """Each step is given its time here, so that a report has the time that the rules saw."""

    report: Callable[[LogicFailed, Attempt], None]

    async def start(self, settings: Settings) -> Position:
        return await self._ask(super().start(settings), None)

    async def move(
        self, position: Position, seat: int, move: str, elapsed: float | None = None
    ) -> Position:
        at = self._elapsed(position, elapsed)
        call = super().move(position, seat, move, at)
        return await self._step(call, position, "move", seat, move, at)

    async def tick(self, position: Position, elapsed: float | None = None) -> Position:
        at = self._elapsed(position, elapsed)
        return await self._step(super().tick(position, at), position, "tick", None, None, at)

    async def leave(
        self, position: Position, seat: int, gone: Collection[int], elapsed: float | None = None
    ) -> Position | None:
        at = self._elapsed(position, elapsed)
        call = super().leave(position, seat, gone, at)
        return await self._step(call, position, "leave", seat, None, at)

    async def flag(
        self, position: Position, seat: int, elapsed: float | None = None
    ) -> Position | None:
        at = self._elapsed(position, elapsed)
        return await self._step(super().flag(position, seat, at), position, "flag", seat, None, at)

    async def export(self, position: Position, about: Settings) -> tuple[str, str]:
        return await self._ask(super().export(position, about), position, "the game's export")

    async def legal_moves(self, position: Position, seat: int) -> list[str]:
        call = super().legal_moves(position, seat)
        return await self._ask(call, position, f"the legal moves of seat {seat}")

    async def view_text(self, position: Position, seat: int | None) -> str:
        whose = "a spectator" if seat is None else f"seat {seat}"
        return await self._ask(super().view_text(position, seat), position, f"the text for {whose}")

    async def bot_move(
        self, position: Position, seat: int, level: str, attempt: int = 0
    ) -> str | None:
        call = super().bot_move(position, seat, level, attempt)
        bot = f"the {level} bot" if level else "the bot"
        return await self._ask(call, position, f"the move of {bot} in seat {seat}")

    async def _step(
        self,
        call: Awaitable[T],
        position: Position,
        kind: Literal["move", "tick", "leave", "flag"],
        seat: int | None,
        move: str | None,
        at: float | None,
    ) -> T:
        try:
            return await call
        except LogicFailed as failure:
            step = ScenarioStep(kind=kind, seat=seat, move=move, at=at)
            self.report(failure, Attempt(position, step))
            raise

    async def _ask(self, call: Awaitable[T], position: Position | None, what: str = "") -> T:
        try:
            return await call
        except LogicFailed as failure:
            question = what and f"After the last step, the server asked for {what}."
            self.report(failure, Attempt(position, question=question))
            raise
