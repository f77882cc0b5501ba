"""The original Cavoke's commands, and the optional ones that a game's config switches on."""

import asyncio
import json
from collections.abc import Collection, Sequence
from random import Random
from typing import Protocol, TypeVar

from pydantic import Field, JsonValue, ValidationError
from pydantic_core import from_json

from launcher.protocol.base import Settings, WireModel
from launcher.protocol.games import Feature
from launcher.protocol.lengths import MAX_MOVE_LENGTH
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.limits import MAX_MESSAGE_LENGTH, as_key, nonsense, wake_delay
from launcher.rules.logic import Logic, RulesResult

_Answer = TypeVar("_Answer", bound=WireModel)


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


_EXTRA_FIELDS = {
    "turn": Feature.TURN,
    "may_act": Feature.LEGAL_MOVES,
    "wake_after": Feature.TICK,
    "wake_key": Feature.TICK,
    "turn_number": Feature.TURN,
    "public_state": Feature.PUBLIC_VIEW,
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
        self, before: RulesResult, seats: list[int], seat: int, move: str, seed: int
    ) -> RulesResult:
        answer = await self._send("MOVE", player_id=seat, move=move, global_state=before.state)
        state = _read(_State, answer)
        views = _views(state, seats)
        # A move that only shows its player something new is still a move.
        same_views = views == before.views or not any(views)
        if state.global_state == before.state and same_views and not state.is_terminal:
            reason = state.refusal if isinstance(state.refusal, str) else ""
            raise IllegalMove(reason[:MAX_MESSAGE_LENGTH] or "That move is not allowed now.")
        return await self._reply(answer, seats)

    async def tick(self, state: str, seats: list[int], seed: int) -> RulesResult:
        return await self._reply(await self._send("TICK", global_state=state), seats)

    async def leave(self, state: str, seats: list[int], seat: int, seed: int) -> RulesResult | None:
        answer = await self._send("LEAVE", player_id=seat, global_state=state)
        return None if answer is None else await self._reply(answer, seats)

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

    async def _send(self, command: str, **argument: object) -> object:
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
        if state.is_terminal:
            winners = [seat for seat in seats if seat in (state.winners or ())]
            return RulesResult(text, views, True, winners, public, turn and [])
        waiting = [seat for seat in seats if seat not in named]
        may_act = await self._able_to_move(text, waiting, extras.may_act)
        delay, number = wake_delay(extras.wake_after), as_key(extras.turn_number)
        key = None if delay is None else as_key(extras.wake_key)
        return RulesResult(text, views, False, [], public, turn, may_act, delay, key, number)

    async def _able_to_move(
        self, state: str, seats: list[int], stated: list[int] | None
    ) -> tuple[int, ...]:
        if stated is not None or Feature.LEGAL_MOVES not in self._features:
            return tuple(seat for seat in seats if seat in (stated or ()))
        moves = await asyncio.gather(*(self.legal_moves(state, seat) for seat in seats))
        return tuple(seat for seat, own in zip(seats, moves, strict=True) if own)


def _views(state: _State, seats: list[int]) -> list[str]:
    return [view or "" for view in (state.players_state or [])[: max(seats) + 1]]


def _read(shape: type[_Answer], answer: object) -> _Answer:
    try:
        return shape.model_validate(answer)
    except ValidationError as error:
        raise nonsense(str(error)) from None
