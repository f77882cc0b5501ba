"""The step from one position to the next. It is given its clock and seed and knows no storage."""

import hashlib
from collections.abc import Callable, Collection

from msgspec import Struct, field
from msgspec.structs import replace

from launcher.protocol.base import Settings
from launcher.protocol.games import Clock, Feature, supports_bots
from launcher.rules.api import IllegalMove
from launcher.rules.endings import Teams, by_seat, decide, sides_of
from launcher.rules.limits import MAX_MESSAGE_LENGTH, MAX_ROLE_LENGTH
from launcher.rules.logic import Logic
from launcher.rules.result import RulesResult

_CATCH_UP_SECONDS = 0.5
_HIGHEST_SCORE = 2**53
# Or the flag would fall again at once.
_LEAST_SECONDS_AFTER_A_FLAG = 10


class Position(Struct, frozen=True, omit_defaults=True, gc=False):
    version: int
    game: RulesResult
    wake_at: float | None = None
    # When each seat that is to move runs out of time.
    deadlines: dict[int, float] = field(default_factory=dict)
    # The game ended without a verdict, because it could not go on.
    called_off: bool = False
    # Each seat's seconds as of this step, and when those that are running will end.
    banks: dict[int, float] | None = None
    flags_at: dict[int, float] | None = None
    # Only for rules that read the time: when the game began, and what they were told at this step.
    began_at: float | None = None
    elapsed: float | None = None
    # After a takeback: the version that it went back to.
    back_to: int | None = None
    # The seats that have a move to take back. None in a position that was stored without them.
    moved: tuple[int, ...] | None = None

    def bank_left(self, seat: int, now: float) -> float:
        if self.flags_at and seat in self.flags_at:
            return max(self.flags_at[seat] - now, 0)
        return (self.banks or {}).get(seat, 0)

    def view(self, seat: int) -> str:
        views = self.game.views
        return views[seat] if seat < len(views) else ""


class Engine(Struct, frozen=True):
    """One game session's rules of procedure. Positions go in and new ones come out."""

    logic: Logic
    features: list[str]
    seats: list[int]
    seed: str
    clock: Callable[[], float]
    turn_seconds: float = 0
    bank: Clock | None = None
    teams: Teams = ()

    async def start(self, settings: Settings) -> Position:
        await self.logic.validate(settings, self.seats)
        return self.start_at(await self.logic.start(settings, self.seats, self._seed_for(0)))

    def start_at(self, game: RulesResult) -> Position:
        position = self._follow(None, game)
        if Feature.NOW in self.features:
            return replace(position, began_at=self.clock(), elapsed=0.0)
        return position

    # Given `elapsed`, a step is taken as if at that recorded time.

    async def move(
        self, position: Position, seat: int, move: str, elapsed: float | None = None
    ) -> Position:
        if position.game.finished:
            raise IllegalMove("The game is over.")
        seed, elapsed = self._seed_for(position.version + 1), self._elapsed(position, elapsed)
        game = await self.logic.move(position.game, self.seats, seat, move, seed, elapsed)
        return self._follow(position, game, elapsed, mover=seat)

    async def tick(self, position: Position, elapsed: float | None = None) -> Position:
        seed, elapsed = self._seed_for(position.version + 1), self._elapsed(position, elapsed)
        game = await self.logic.tick(position.game.state, self.seats, seed, elapsed)
        return self._follow(position, game, elapsed, ticked=True)

    async def leave(
        self, position: Position, seat: int, gone: Collection[int], elapsed: float | None = None
    ) -> Position | None:
        """The position once `seat` has left, or None when a bot should take the seat.

        `gone` are the seats that can no longer win, this one included.
        """
        if Feature.LEAVE in self.features:
            seed, elapsed = self._seed_for(position.version + 1), self._elapsed(position, elapsed)
            game = await self.logic.leave(position.game.state, self.seats, seat, seed, elapsed)
            if game is not None:
                return self._follow(position, game, elapsed)
        return self.leave_by_default(position, gone)

    async def flag(
        self, position: Position, seat: int, elapsed: float | None = None
    ) -> Position | None:
        """The position once the seat's bank is empty, or None when that counts as leaving."""
        if Feature.ON_FLAG not in self.features:
            return None
        seed, elapsed = self._seed_for(position.version + 1), self._elapsed(position, elapsed)
        game = await self.logic.flag(position.game.state, self.seats, seat, seed, elapsed)
        if game is None:
            return None
        if Feature.DESCRIBE_MOVE in self.features and not game.said:
            game = replace(game, said="ran out of time")
        if self.bank and position.banks:
            more = 0 if game.finished else max(self.bank.increment, _LEAST_SECONDS_AFTER_A_FLAG)
            others = {each: at for each, at in (position.flags_at or {}).items() if each != seat}
            position = replace(position, banks=position.banks | {seat: more}, flags_at=others)
        return self._follow(position, game, elapsed)

    def agree_draw(self, position: Position) -> Position:
        drawn = self.end(position, [])
        return replace(drawn, game=replace(drawn.game, reason="Draw by agreement"))

    def take_back(self, position: Position, earlier: Position) -> Position:
        """Back to `earlier`, with the banks as they were then. Other timers begin anew."""
        game = replace(earlier.game, said=None, said_to=None, used_chance=False)
        stopped = Position(position.version, game, banks=earlier.banks, began_at=earlier.began_at)
        return replace(self._follow(stopped, game), back_to=earlier.version, moved=earlier.moved)

    async def export(self, position: Position, about: Settings) -> tuple[str, str]:
        return await self.logic.export(position.game.state, about)

    def leave_by_default(self, position: Position, gone: Collection[int]) -> Position | None:
        if len(self.seats) <= 2:
            others = [seat for seat in self.seats if seat not in gone]
            return self.end(position, others or None)
        return None if supports_bots(self.features) else self.end(position, None)

    def end(self, position: Position, winners: list[int] | None) -> Position:
        """End the game over the rules' head. With `winners` None it is called off."""
        game = replace(position.game, finished=True, winners=winners or [], said=None, said_to=None)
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
        elapsed: float | None = None,
        mover: int | None = None,
        ticked: bool = False,
    ) -> Position:
        version, now = before.version + 1 if before else 0, self.clock()
        if game.finished or not self._is_tidy(game):
            game = self._tidied(game)
        deadlines = {}
        if self.turn_seconds:
            running = before.deadlines if before else {}
            for seat in game.turn or ():
                keeps_clock = (
                    before and seat in running and self.is_same_turn(before.game, game, seat, mover)
                )
                deadlines[seat] = running[seat] if keeps_clock else now + self.turn_seconds
        banks = flags_at = None
        if self.bank and self.bank.bank:
            banks = self._banks(self.bank, before, game, mover, now)
            flags_at = {seat: now + banks[seat] for seat in game.turn or () if seat in banks}
        wake_at = None if game.finished else _wake_at(before, game, now, ticked)
        began_at = before.began_at if before else None
        # No takeback reaches past a departure or a fallen flag.
        moved = before.moved if before and (ticked or mover is not None) else ()
        if moved is not None and mover is not None and mover not in moved:
            moved = (*moved, mover)
        return Position(
            version,
            game,
            wake_at,
            deadlines,
            False,
            banks,
            flags_at,
            began_at,
            elapsed,
            None,
            moved,
        )

    def _is_tidy(self, game: RulesResult) -> bool:
        """As nearly always. Finding that out costs far less than a tidied copy."""
        if game.said and len(game.said) > MAX_MESSAGE_LENGTH:
            return False
        seats = self.seats
        for seat, score in (game.scores or {}).items():
            if seat not in seats or not abs(score) <= _HIGHEST_SCORE:
                return False
        for texts, longest in ((game.roles, MAX_ROLE_LENGTH), (game.said_to, MAX_MESSAGE_LENGTH)):
            for seat, text in (texts or {}).items():
                if seat not in seats or not 0 < len(text) <= longest:
                    return False
        return {} not in (game.scores, game.roles, game.said_to)

    def _tidied(self, game: RulesResult) -> RulesResult:
        """With its ending complete. The rules share their worker, so its checks prove nothing."""
        given = by_seat(game.scores, self.seats)
        scores = {seat: score for seat, score in given.items() if abs(score) <= _HIGHEST_SCORE}
        own, roles = by_seat(game.said_to, self.seats), by_seat(game.roles, self.seats)
        game = replace(
            game,
            scores=scores or None,
            roles={seat: role[:MAX_ROLE_LENGTH] for seat, role in roles.items() if role} or None,
            said=game.said and game.said[:MAX_MESSAGE_LENGTH],
            said_to={seat: text[:MAX_MESSAGE_LENGTH] for seat, text in own.items()} or None,
        )
        if not game.finished:
            return game
        teams = self.teams if game.teams is None else game.teams
        deciding = {} if game.ranks is None else scores
        winners, ranks = decide(self.seats, teams, game.winners, deciding, game.ranks or {})
        return replace(
            game,
            turn=None if game.turn is None else [],
            may_act=(),
            legal_moves=None,
            winners=winners,
            ranks=ranks,
            reason=game.reason[:MAX_MESSAGE_LENGTH],
            teams=None if game.teams is None else sides_of(self.seats, game.teams),
        )

    def _banks(
        self,
        clock: Clock,
        before: Position | None,
        game: RulesResult,
        mover: int | None,
        now: float,
    ) -> dict[int, float]:
        if before is None or before.banks is None:
            return dict.fromkeys(self.seats, float(clock.bank))
        banks = {seat: before.bank_left(seat, now) for seat in self.seats}
        if mover is None or mover not in (before.flags_at or ()) or game.finished:
            return banks
        if not self.is_same_turn(before.game, game, mover, mover):
            banks[mover] += clock.increment
        return banks

    def _elapsed(self, position: Position, given: float | None) -> float | None:
        if position.began_at is None:
            return None
        if given is not None:
            return given
        return max(round(self.clock() - position.began_at, 3), position.elapsed or 0)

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
