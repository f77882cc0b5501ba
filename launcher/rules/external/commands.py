"""The original Cavoke's commands, and the optional ones that a game's config switches on."""

import asyncio
import json
from collections.abc import Collection, Sequence
from random import Random
from typing import Protocol, TypeVar

from msgspec.structs import replace
from pydantic import Field, JsonValue, ValidationError
from pydantic_core import from_json

from launcher.protocol.base import Settings, WireModel
from launcher.protocol.games import Feature
from launcher.protocol.lengths import MAX_MOVE_LENGTH
from launcher.protocol.sessions import Export
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.endings import by_seat
from launcher.rules.limits import MAX_MESSAGE_LENGTH, as_key, nonsense, wake_delay
from launcher.rules.logic import Logic
from launcher.rules.result import RulesResult

_Answer = TypeVar("_Answer", bound=WireModel)
_BySeat = list[int | float | None] | dict[int, int | float]


class Channel(Protocol):
    async def send(self, command: str, argument: str) -> str: ...

    async def close(self) -> None: ...


class _Verdict(WireModel):
    success: bool
    message: str | None = None


class _State(WireModel):
    is_terminal: bool
    global_state: str
    players_state: list[str | None] | None = None
    winners: list[int] | None = None
    refusal: JsonValue = None


class _Extras(WireModel):
    turn: int | list[int] | None = None
    may_act: list[int] | None = None
    wake_after: float | None = None
    wake_key: JsonValue = None
    turn_number: JsonValue = None
    public_state: str | None = None
    scores: _BySeat | None = None
    ranks: list[int | None] | dict[int, int] | None = None
    reason: str | None = None
    roles: list[str | None] | dict[int, str] | None = None
    log: str | None = None
    players_log: list[str | None] | None = None


_EXTRA_FIELDS = {
    "turn": Feature.TURN,
    "may_act": Feature.LEGAL_MOVES,
    "wake_after": Feature.TICK,
    "wake_key": Feature.TICK,
    "turn_number": Feature.TURN,
    "public_state": Feature.PUBLIC_VIEW,
    "scores": Feature.SCORES,
    "ranks": Feature.SCORES,
    "reason": Feature.SCORES,
    "roles": Feature.ROLES,
    "log": Feature.DESCRIBE_MOVE,
    "players_log": Feature.DESCRIBE_MOVE,
}


class _Moves(WireModel):
    moves: list[str]


class _BotMove(WireModel):
    move: str | None = Field(max_length=MAX_MOVE_LENGTH)


class CommandLogic(Logic):
    def __init__(self, channel: Channel, features: Collection[str]) -> None:
        self._channel = channel
        self._features = features

    async def validate(self, settings: Settings, seats: list[int]) -> None:
        answer = await self._send("VALIDATE", settings=settings, occupied_positions=seats)
        if not (verdict := _read(_Verdict, answer)).success:
            reason = verdict.message or "The game cannot start with these players and settings."
            raise InvalidSettings(reason[:MAX_MESSAGE_LENGTH])

    async def start(self, settings: Settings, seats: list[int], seed: int) -> RulesResult:
        answer = await self._send("INIT", settings=settings, occupied_positions=seats)
        return await self._reply(answer, seats)

    async def move(
        self,
        before: RulesResult,
        seats: list[int],
        seat: int,
        move: str,
        seed: int,
        elapsed: float | None = None,
    ) -> RulesResult:
        answer = await self._send(
            "MOVE", elapsed, player_id=seat, move=move, global_state=before.state
        )
        state = _read(_State, answer)
        views = _views(state, seats)
        # A move that only shows its player something new is still a move.
        same_views = views == before.views or not any(views)
        if state.global_state == before.state and same_views and not state.is_terminal:
            reason = state.refusal if isinstance(state.refusal, str) else ""
            raise IllegalMove(reason[:MAX_MESSAGE_LENGTH] or "That move is not allowed now.")
        return await self._reply(answer, seats)

    async def tick(
        self, state: str, seats: list[int], seed: int, elapsed: float | None = None
    ) -> RulesResult:
        return await self._reply(await self._send("TICK", elapsed, global_state=state), seats)

    async def leave(
        self, state: str, seats: list[int], seat: int, seed: int, elapsed: float | None = None
    ) -> RulesResult | None:
        answer = await self._send("LEAVE", elapsed, player_id=seat, global_state=state)
        return None if answer is None else await self._reply(answer, seats)

    async def flag(
        self, state: str, seats: list[int], seat: int, seed: int, elapsed: float | None = None
    ) -> RulesResult | None:
        answer = await self._send("FLAG", elapsed, player_id=seat, global_state=state)
        return None if answer is None else await self._reply(answer, seats)

    async def export(self, state: str, about: Settings) -> tuple[str, str]:
        file = _read(Export, await self._send("EXPORT", global_state=state, about=about))
        return file.name, file.text

    async def legal_moves(self, state: str, seat: int) -> list[str]:
        if Feature.LEGAL_MOVES not in self._features:
            return []
        answer = await self._send("LEGAL_MOVES", player_id=seat, global_state=state)
        return _read(_Moves, answer).moves

    async def bot_move(
        self, state: str, seat: int, view: str, level: str, seed: int, seats: Sequence[int] = ()
    ) -> str | None:
        moves = await self.legal_moves(state, seat)
        if not moves and Feature.LEGAL_MOVES in self._features:
            return None
        if Feature.BOT not in self._features:
            # A call takes too long for a search, and the state may hold anything.
            return Random(seed).choice(moves) if moves else None
        answer = await self._send(
            "BOT_MOVE", player_id=seat, player_state=view, legal_moves=moves, level=level
        )
        return _read(_BotMove, answer).move

    async def close(self) -> None:
        await self._channel.close()

    async def _send(self, command: str, elapsed: float | None = None, **argument: object) -> object:
        if elapsed is not None:
            argument["now"] = elapsed
        # Compact and sorted, as the original writes it, for logic that reads it with `sed`.
        text = json.dumps(argument, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
        answer = await self._channel.send(command, text.encode(errors="replace").decode())
        try:
            return from_json(answer)
        except ValueError as error:
            raise nonsense(f"{command}: {error} in {answer[:500]!r}") from None

    async def _reply(self, answer: object, seats: list[int]) -> RulesResult:
        state = _read(_State, answer)
        assert isinstance(answer, dict)
        declared = [name for name, feature in _EXTRA_FIELDS.items() if feature in self._features]
        extras = _read(_Extras, {name: answer.get(name) for name in declared})
        named = [extras.turn] if isinstance(extras.turn, int) else extras.turn or []
        turn = [seat for seat in seats if seat in named] if "turn" in declared else None
        text, views, public = state.global_state, _views(state, seats), extras.public_state
        game = RulesResult(
            text,
            views,
            False,
            [],
            public,
            turn,
            scores=by_seat(extras.scores, seats) or None,
            roles=by_seat(extras.roles, seats) or None,
            said=extras.log,
            said_to=by_seat(extras.players_log, seats) or None,
        )
        if state.is_terminal:
            winners = [seat for seat in seats if seat in (state.winners or ())]
            ranks = by_seat(extras.ranks, seats) if extras.scores or extras.ranks else None
            reason = extras.reason or ""
            return replace(
                game, finished=True, winners=winners, turn=turn and [], ranks=ranks, reason=reason
            )
        waiting, listed = [seat for seat in seats if seat not in named], None
        if Feature.LISTED_MOVES in self._features:
            listed = await self._moves_of(text, seats)
        may_act = await self._able_to_move(text, waiting, extras.may_act, listed)
        delay, number = wake_delay(extras.wake_after), as_key(extras.turn_number)
        key = None if delay is None else as_key(extras.wake_key)
        return replace(
            game,
            may_act=may_act,
            wake_after=delay,
            wake_key=key,
            turn_number=number,
            legal_moves=listed,
        )

    async def _moves_of(self, state: str, seats: list[int]) -> dict[int, list[str]]:
        moves = await asyncio.gather(*(self.legal_moves(state, seat) for seat in seats))
        return dict(zip(seats, moves, strict=True))

    async def _able_to_move(
        self,
        state: str,
        seats: list[int],
        stated: list[int] | None,
        listed: dict[int, list[str]] | None,
    ) -> tuple[int, ...]:
        if stated is not None or Feature.LEGAL_MOVES not in self._features:
            return tuple(seat for seat in seats if seat in (stated or ()))
        moves = listed or await self._moves_of(state, seats)
        return tuple(seat for seat in seats if moves[seat])


def _views(state: _State, seats: list[int]) -> list[str]:
    return [view or "" for view in (state.players_state or [])[: max(seats) + 1]]


def _read(shape: type[_Answer], answer: object) -> _Answer:
    try:
        return shape.model_validate(answer)
    except ValidationError as error:
        raise nonsense(str(error)) from None
