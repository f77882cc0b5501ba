"""The commands of docs/authors/rules.md, answered by a `Logic`."""

import hmac
import json
import os
import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Annotated

from filelock import FileLock
from msgspec import convert, to_builtins
from msgspec.structs import replace
from pydantic import Field, FiniteFloat, Json, PlainSerializer, PlainValidator

from launcher.packages.errors import PackageError
from launcher.packages.files import explained
from launcher.packages.limits import MAX_SEATS
from launcher.packages.whole_numbers import with_whole_numbers
from launcher.protocol.base import Settings, WireModel
from launcher.protocol.games import Clock, Feature, GameInfo, supports_bots
from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.endings import decide
from launcher.rules.logic import Logic
from launcher.rules.result import RulesResult
from launcher.rules.state_forms import StateForm, form_of
from launcher.system.files import write_atomically
from launcher.system.folders import data_folder

_MAX_REMEMBERED_LETTERS = 32 * 2**20
_SEED_BITS = 128
_SERVED = (
    *(Feature.TURN, Feature.LEGAL_MOVES, Feature.PUBLIC_VIEW, Feature.TICK, Feature.LEAVE),
    *(Feature.DESCRIBE_MOVE, Feature.EXPORT, Feature.ON_FLAG, Feature.NOW, Feature.ROLES),
)

_Seats = Annotated[list[Annotated[int, Field(ge=0, lt=MAX_SEATS)]], Field(min_length=1)]

_VARIABLE = "CAVOKE_LOGIC_KEY"
_SHORTEST_KEY = 16


class Signer:
    def __init__(self, game_id: str) -> None:
        # One game's state is no good to another.
        self._key = hmac.digest(_kept_key(), game_id.encode(), "sha256")

    def sign(self, state: str) -> str:
        return hmac.new(self._key, state.encode(), "sha256").hexdigest()

    def has_signed(self, state: str, signature: str) -> bool:
        return hmac.compare_digest(self.sign(state).encode(), signature.encode())


def _kept_key() -> bytes:
    path = data_folder() / "logic-key-1"
    if not (key := os.fsencode(os.environ.get(_VARIABLE, ""))):
        with explained(f"Set {_VARIABLE}, since no key can be kept in {path}"):
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.with_suffix(".lock")):
                if not path.exists():
                    write_atomically(path, secrets.token_hex(32).encode())
                key = path.read_bytes()
    if len(key := key.strip()) < _SHORTEST_KEY:
        raise PackageError(f"The key in {_VARIABLE} or {path} needs {_SHORTEST_KEY} characters.")
    return key


class UnknownState(Exception):
    """Its text is fit for the caller."""


def _read_reply(given: object) -> RulesResult:
    return convert(given, RulesResult, str_keys=True)


class _Game(WireModel):
    """The `global_state`. With the last reply in it, any service with the key can go on."""

    seats: _Seats
    reply: Annotated[RulesResult, PlainValidator(_read_reply), PlainSerializer(to_builtins)]
    signature: str = ""


class _Start(WireModel):
    settings: Settings
    occupied_positions: _Seats


class _Position(WireModel):
    global_state: Json[_Game]
    now: FiniteFloat | None = None


class _About(WireModel):
    players: dict[int, str]
    winners: list[int] | None = None
    reason: str = ""
    date: str = ""
    clock: Clock | None = None


class _Export(_Position):
    about: _About


class _Seat(_Position):
    player_id: int


class _Move(_Seat):
    move: str


class _BotQuestion(WireModel):
    player_id: int
    player_state: str
    level: str = ""


class Commands:
    def __init__(self, logic: Logic, info: GameInfo) -> None:
        self._logic, self._info, self._teams = logic, info, info.teams
        self._signer = Signer(info.id)
        # The command for a bot carries only a view, and our bots start from a state. Any state
        # that gave the seat that view will do, since a bot learns no more than the view from it.
        self._states: OrderedDict[tuple[int, str], tuple[str, list[int]]] = OrderedDict()
        self._remembered_letters = 0
        features = [feature for feature in _SERVED if feature in info.features]
        # Any Python rules may end a game with scores, ranks or a reason.
        features.append(Feature.SCORES)
        self.routes: dict[str, Callable[[bytes], Awaitable[object]]] = {
            "/validate": self._validate,
            "/init_state": self._start,
            "/apply_move": self._move,
        }
        optional = {
            Feature.LEGAL_MOVES: {"/legal_moves": self._legal_moves},
            Feature.TICK: {"/tick": self._tick},
            Feature.LEAVE: {"/leave": self._leave},
            Feature.ON_FLAG: {"/flag": self._flag},
            Feature.EXPORT: {"/export": self._export},
        }
        for feature in features:
            self.routes |= optional.get(feature, {})
        self.config: dict[str, object] = {"features": features}
        if supports_bots(info.features):
            features.append(Feature.BOT)
            self.routes["/bot_move"] = self._bot_move
            if info.bot_levels:
                self.config["bot_levels"] = info.bot_levels

    def _settings(self, table: _Start) -> Settings:
        info = self._info
        return with_whole_numbers(info.settings_schema, table.settings, info.default_settings)

    async def _validate(self, body: bytes) -> object:
        table = _Start.model_validate_json(body)
        try:
            await self._logic.validate(self._settings(table), sorted(table.occupied_positions))
        except InvalidSettings as reason:
            return {"success": False, "message": str(reason)}
        return {"success": True, "message": ""}

    async def _start(self, body: bytes) -> object:
        table = _Start.model_validate_json(body)
        seats = sorted(table.occupied_positions)
        return self._state(seats, await self._logic.start(self._settings(table), seats, _seed()))

    async def _move(self, body: bytes) -> object:
        asked = _Move.model_validate_json(body)
        game = self._trusted(asked)
        seats, before = game.seats, game.reply
        try:
            if before.finished or asked.player_id not in seats:
                raise IllegalMove("The game is over." if before.finished else "That seat is empty.")
            after = await self._logic.move(
                before, seats, asked.player_id, asked.move, _seed(), asked.now
            )
        except IllegalMove as reason:
            # Written anew, a state from an earlier version would differ, and count as a move.
            same = {"global_state": json.loads(body)["global_state"], "refusal": str(reason)}
            return self._state(seats, before) | same
        return self._state(seats, after)

    async def _tick(self, body: bytes) -> object:
        game = self._trusted(asked := _Position.model_validate_json(body))
        return self._state(
            game.seats, await self._logic.tick(game.reply.state, game.seats, _seed(), asked.now)
        )

    async def _leave(self, body: bytes) -> object:
        asked = _Seat.model_validate_json(body)
        game = self._trusted(asked)
        after = await self._logic.leave(
            game.reply.state, game.seats, asked.player_id, _seed(), asked.now
        )
        return after and self._state(game.seats, after)

    async def _flag(self, body: bytes) -> object:
        game = self._trusted(asked := _Seat.model_validate_json(body))
        after = await self._logic.flag(
            game.reply.state, game.seats, asked.player_id, _seed(), asked.now
        )
        return after and self._state(game.seats, after)

    async def _export(self, body: bytes) -> object:
        game = self._trusted(asked := _Export.model_validate_json(body))
        name, text = await self._logic.export(game.reply.state, asked.about.model_dump(mode="json"))
        return {"name": name, "text": text}

    async def _legal_moves(self, body: bytes) -> object:
        asked = _Seat.model_validate_json(body)
        game = self._trusted(asked)
        if game.reply.finished or asked.player_id not in game.seats:
            return {"moves": []}
        moves = await self._logic.legal_moves(game.reply.state, asked.player_id)
        # A server asks this just before it asks the bot, so bots outlast a restart of the service.
        self._remember(game.reply, game.seats, asked.player_id)
        return {"moves": moves}

    async def _bot_move(self, body: bytes) -> object:
        asked = _BotQuestion.model_validate_json(body)
        seat, view = asked.player_id, asked.player_state
        if (seat, view) not in self._states:
            raise UnknownState("This service has not given that seat that view lately.")
        state, seats = self._states[seat, view]
        return {"move": await self._logic.bot_move(state, seat, view, asked.level, _seed(), seats)}

    def _trusted(self, asked: _Position) -> _Game:
        game = asked.global_state
        # Reading JSON runs no code, and games that began in that form have no signature.
        is_harmless = form_of(game.reply.state) is StateForm.JSON
        if not (is_harmless or self._signer.has_signed(game.reply.state, game.signature)):
            raise UnknownState("This state was not signed with this service's key.")
        return game

    def _state(self, seats: list[int], reply: RulesResult) -> dict[str, object]:
        for seat in seats if "/bot_move" in self.routes else ():
            self._remember(reply, seats, seat)
        kept = replace(reply, legal_moves=None)
        game = _Game(seats=seats, reply=kept, signature=self._signer.sign(reply.state))
        winners, ranks = self._ending(seats, reply) if reply.finished else ([], None)
        return {
            "is_terminal": reply.finished,
            "global_state": game.model_dump_json(),
            "players_state": reply.views,
            "winners": winners,
            "turn": reply.turn,
            "may_act": reply.may_act,
            "roles": reply.roles,
            "public_state": reply.public_view,
            "wake_after": reply.wake_after,
            "wake_key": reply.wake_key,
            "turn_number": reply.turn_number,
            "scores": reply.scores,
            "ranks": ranks,
            "reason": reply.reason,
            "log": reply.said,
            "players_log": [(reply.said_to or {}).get(seat) for seat in range(max(seats) + 1)],
        }

    def _ending(
        self, seats: list[int], end: RulesResult
    ) -> tuple[list[int], dict[int, int] | None]:
        """A server would let any scores decide, and knows no teams that formed in play."""
        teams = self._teams if end.teams is None else end.teams
        deciding = {} if end.ranks is None else end.scores or {}
        winners, ranks = decide(seats, teams, end.winners, deciding, end.ranks or {})
        if ranks is None and end.scores:
            ranks = {seat: 1 if seat in winners or not winners else 2 for seat in seats}
        return winners, ranks

    def _remember(self, reply: RulesResult, seats: list[int], seat: int) -> None:
        key = seat, reply.views[seat] if seat < len(reply.views) else ""
        self._forget(key)
        self._states[key] = reply.state, seats
        self._remembered_letters += len(key[1]) + len(reply.state)
        while self._remembered_letters > _MAX_REMEMBERED_LETTERS:
            self._forget(next(iter(self._states)))

    def _forget(self, key: tuple[int, str]) -> None:
        if key in self._states:
            self._remembered_letters -= len(key[1]) + len(self._states.pop(key)[0])


def _seed() -> int:
    return secrets.randbits(_SEED_BITS)
