"""What happens when nobody clicks: the rules' ticks and the bots' moves."""

import asyncio
import contextlib
import random
from collections.abc import Callable
from typing import NamedTuple

from launcher.authoring.studio.play import Play
from launcher.authoring.studio.problems import StudioProblem, describe
from launcher.authoring.studio.timeline import Branch
from launcher.protocol.games import supports_bots
from launcher.protocol.scenario import ScenarioStep
from launcher.rules.api import IllegalMove
from launcher.rules.engine import Position
from launcher.rules.logic import LogicFailed


class Timer(NamedTuple):
    due: float
    # None is the rules' own tick.
    bot_seat: int | None


class Autoplay:
    def __init__(self, play: Play, changed: Callable[[], None]) -> None:
        self.levels: dict[int, str] = {}
        self.pace_seconds = 0.7
        self.is_paused = False
        self.waits_for_seats = False
        # Holds the timers until the position or the rules change.
        self.problem: StudioProblem | None = None
        self._play = play
        self._changed = changed
        self._due: dict[int, float] = {}
        # Bots that chose to wait at this position.
        self._waiting: set[int] = set()
        self._planned_for: Position | None = None
        self._woken = asyncio.Event()

    @property
    def is_running(self) -> bool:
        branch = self._play.branch
        is_held = self.is_paused or self.waits_for_seats or self.problem
        return bool(branch and branch.is_at_end and not is_held)

    @property
    def bots(self) -> dict[int, str]:
        """Levels by seat. A bot takes the seat of someone who left, as on a server."""
        rules, branch = self._play.rules, self._play.branch
        if not (rules and branch and supports_bots(rules.game.features)):
            return {}
        departed = branch.departed
        return {
            seat: self._level_of(seat)
            for seat in branch.scenario.seats
            if seat in self.levels or seat in departed
        }

    def next_timer(self) -> Timer | None:
        timers = [Timer(due, seat) for seat, due in self._due.items()]
        if (position := self._play.position) and position.wake_at is not None:
            timers.append(Timer(position.wake_at, None))
        return min(timers, key=lambda timer: timer.due, default=None)

    def review(self) -> None:
        """Call after any change."""
        self._plan(self._play.branch)
        self._play.clock.run(self.is_running)
        self._woken.set()

    def start_over(self) -> None:
        self._due, self._waiting, self.problem = {}, set(), None

    async def run(self) -> None:
        while True:
            self._woken.clear()
            timer = self.next_timer() if self.is_running else None
            seconds = timer.due - self._play.clock() if timer else None
            if timer and seconds is not None and seconds <= 0:
                await self._fire(timer, by_hand=False)
                continue
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._woken.wait()

    async def step(self) -> None:
        """Pause, and skip to the next timer that does something: a bot may choose to wait."""
        self.is_paused = True
        self.review()
        position = self._play.position
        while self._play.position is position and (timer := self.next_timer()):
            self._play.clock.set(max(self._play.clock(), timer.due))
            await self._fire(timer, by_hand=True)
            if self.next_timer() == timer:
                # It failed, and would again.
                return

    async def move_bot(self, seat: int, by_hand: bool = True) -> bool:
        """Whether the bot had a move."""
        branch, position = self._play.branch, self._play.position
        if branch is None or position is None or position.game.finished:
            return False
        try:
            move = await self._play.engine(branch).bot_move(position, seat, self._level_of(seat))
            if move is None and seat in (position.game.turn or ()):
                raise LogicFailed("It found no move on its turn.")
            if move is not None and (by_hand or self.is_running):
                await self._play.take(ScenarioStep(seat=seat, move=move), only_from=position)
        except IllegalMove as refusal:
            self.problem = describe(f"The rules refused seat {seat}'s bot ({move!s:.60})", refusal)
        except LogicFailed as failure:
            # Rules that were replaced meanwhile are no news.
            if position is self._play.position:
                self.problem = describe(f"The bot in seat {seat} failed", failure)
        else:
            if move is None and position is self._planned_for:
                self._waiting.add(seat)
            return move is not None
        return True

    async def _fire(self, timer: Timer, by_hand: bool) -> None:
        if timer.bot_seat is None:
            await self._play.take(ScenarioStep(kind="tick"), only_from=self._play.position)
        else:
            await self.move_bot(timer.bot_seat, by_hand)
        self._changed()

    def _level_of(self, seat: int) -> str:
        offered = self._play.rules.game.bot_levels if self._play.rules else []
        chosen = self.levels.get(seat, "")
        return chosen if chosen in offered else next(iter(offered), "")

    def _plan(self, branch: Branch | None) -> None:
        position, before = self._play.position, self._planned_for
        if position is not before:
            pending = self._due
            self.start_over()
            # One bot's move does not put off another's.
            if branch and branch.shown and branch.played[branch.shown - 1].position is before:
                mover = branch.steps[branch.shown - 1].seat
                self._due = {seat: due for seat, due in pending.items() if seat != mover}
        self._planned_for = position
        turn = (position and position.game.turn) or []
        able = [*turn, *position.game.may_act] if position else []
        bots, now = self.bots, self._play.clock()
        self._due = {
            seat: self._due.get(seat) or now + self._delay(on_turn=seat in turn)
            for seat in able
            if seat in bots and seat not in self._waiting
        }

    def _delay(self, on_turn: bool) -> float:
        # Out of turn a bot is slower, to give a person the chance to be first.
        return self.pace_seconds * (1 if on_turn else 1.2 + random.random())
