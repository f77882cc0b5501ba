"""A player of any of the servers: one WebSocket, speaking that server's own protocol."""

import asyncio
import json
import secrets
import time

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed


class LoadFailed(Exception):
    pass


class Player:
    def __init__(self, seat):
        self.seat = seat
        self.table = (self,)
        self.game_id = ""
        # When each position of the current game arrived, from the empty board on.
        self.seen_at = []
        self.is_over = False
        self._socket = None
        self._failure = None
        self._changed = asyncio.Event()

    async def connect(self, port):
        self._socket = await connect(
            f"ws://127.0.0.1:{port}{self.path}",
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=60,
        )
        await self._greet()
        self._reader = asyncio.create_task(self._read())

    async def close(self):
        if self._socket:
            await self._socket.close()

    async def ping(self):
        await (await self._socket.ping())

    async def watch(self, game_id):
        await self._watch(self._turn_to(game_id))
        await self.sees(0)

    def _turn_to(self, game_id):
        """Returns the game that this player was in."""
        left, self.game_id = self.game_id, game_id
        self.seen_at, self.is_over = [], False
        return left

    async def sees(self, moves):
        await self._until(lambda: len(self.seen_at) > moves)

    async def finishes(self):
        await self._until(lambda: self.is_over)

    async def _until(self, condition):
        while not condition():
            if self._failure:
                raise LoadFailed(self._failure)
            self._changed.clear()
            await self._changed.wait()

    async def _read(self):
        try:
            while True:
                frame = await self._socket.recv()
                await self._take(frame, time.perf_counter())
        except (ConnectionClosed, LoadFailed) as error:
            # The others would otherwise wait for a move that is not coming.
            for player in self.table:
                player._failure = player._failure or f"{type(error).__name__}: {error}"
                player._changed.set()

    def _saw(self, moves, is_over, at):
        if moves > len(self.seen_at):
            raise LoadFailed(f"The update of move {len(self.seen_at)} never came.")
        if moves == len(self.seen_at):
            self.seen_at.append(at)
            self.is_over = is_over
            self._changed.set()


class CavokePlayer(Player):
    path = "/live"
    token = ""
    _unanswered = 0
    _seated_at = ""

    async def move(self, square):
        await self._send_move(f"{'XO'[self.seat]}{square}")

    async def _send_move(self, move):
        self._unanswered += 1
        await self._send("move", session_id=self.game_id, move=move, move_id=secrets.token_hex(16))

    async def finishes(self):
        await self._until(lambda: self.is_over and not self._unanswered)

    async def _send(self, kind, **fields):
        await self._socket.send(json.dumps({"type": kind, **fields}))

    async def _greet(self):
        await self._send("hello", token=self.token)
        if json.loads(answer := await self._socket.recv())["type"] != "welcome":
            raise LoadFailed(answer)

    async def start_new(self, game, open_seats):
        await self._leave(self._turn_to(""))
        await self._send("start_new", request_id="new", game_id=game, open_seats=open_seats)
        await self._until(lambda: self.game_id)

    async def sit(self, game_id):
        """Returns once seated, as seats go in the order of arrival."""
        await self._watch(self._turn_to(game_id), sit=True)
        await self._until(lambda: self._seated_at == game_id)

    async def _watch(self, left, **more):
        await self._leave(left)
        await self._send("watch_session", session_id=self.game_id, **more)

    async def _leave(self, game_id):
        if game_id:
            await self._send("unwatch", id=game_id)

    async def _take(self, frame, at):
        message = json.loads(frame)
        kind = message["type"]
        if kind == "update" and message["session_id"] == self.game_id:
            self._updated(message, at)
        elif kind == "move_answer" and message["accepted"]:
            self._unanswered -= 1
            if self.is_over:
                self._changed.set()
        elif kind == "new_session":
            self.game_id = message["session_id"]
            self._changed.set()
        elif kind == "session" and not self.seen_at:
            self._seated_at = message["session"]["session_id"]
            self._changed.set()
        elif kind in ("move_answer", "gone", "problem"):
            raise LoadFailed(frame)

    def _updated(self, update, at):
        self._saw(9 - update["views"][str(self.seat)].count(" "), "result" in update, at)


class BoardgamePlayer(Player):
    """Engine.IO's packets are 2 ping, 3 pong and 4 message; Socket.IO's, 0 connect and 2 event."""

    path = "/socket.io/?EIO=4&transport=websocket"
    credentials = ""
    _EVENT = "42/tictactoe,"

    async def move(self, square):
        seat = str(self.seat)
        move = {"type": "mark", "args": [square], "playerID": seat, "credentials": self.credentials}
        action = {"type": "MAKE_MOVE", "payload": move}
        await self._emit("update", action, len(self.seen_at) - 1, self.game_id, seat)

    async def _emit(self, *event):
        await self._socket.send(self._EVENT + json.dumps(event))

    async def _greet(self):
        await self._socket.recv()
        await self._socket.send("40/tictactoe,")
        if not (answer := await self._socket.recv()).startswith("40"):
            raise LoadFailed(answer)

    async def _watch(self, left):
        await self._emit("sync", self.game_id, str(self.seat), self.credentials, 2)

    async def _take(self, frame, at):
        if frame == "2":
            await self._socket.send("3")
            return
        kind, game_id, state, *_ = json.loads(frame.removeprefix(self._EVENT))
        if kind in ("sync", "update") and game_id == self.game_id:
            state = state.get("state", state)
            self._saw(state["_stateID"], "gameover" in state["ctx"], at)


class ColyseusPlayer(Player):
    """It has a connection for each room, and a message's first byte says what it is."""

    # Set by each seat's reservation.
    path = ""
    _JOIN, _DATA, _STATE, _PATCH = 10, 13, 14, 15
    # In a state or a patch, this byte turns from the root's fields to the board's.
    _OTHER_STRUCTURE = 255

    async def connect(self, port):
        self._port = port

    async def move(self, square):
        await self._socket.send(bytes([self._DATA]) + b"\xa4mark" + bytes([square]))

    async def _greet(self):
        if (answer := await self._socket.recv())[0] != self._JOIN:
            raise LoadFailed(answer)
        await self._socket.send(bytes([self._JOIN]))

    async def _watch(self, left):
        if left:
            self._reader.cancel()
            await self.close()
        await super().connect(self._port)

    async def _take(self, frame, at):
        if frame[0] not in (self._STATE, self._PATCH):
            raise LoadFailed(frame)
        # Pairs of an operation with a field's number, and a value: see colyseus/server.js.
        fields, is_root, rest = {}, True, iter(frame[1:])
        for operation in rest:
            if operation == self._OTHER_STRUCTURE:
                is_root = next(rest) == 0
            elif is_root:
                fields[operation & 63] = next(rest)
            else:
                next(rest), next(rest)
        self._saw(fields[0], bool(fields.get(1)), at)
