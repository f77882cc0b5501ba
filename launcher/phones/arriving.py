"""The calls by which a browser's player gets into a room. Each blocks, and raises `ClientError`."""

import re
import socket
from contextlib import closing, suppress
from dataclasses import dataclass, replace

from launcher.client.address import Address, Endpoint
from launcher.client.api.routes import route
from launcher.client.errors import ClientError
from launcher.client.http.transport import HttpRequest, Transport
from launcher.client.play.starting import open_room
from launcher.client.servers.connection import Connection
from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.gateway import CALLER_BYTES, Caller
from launcher.protocol.rooms import Room, RoomSummary
from launcher.protocol.users import Credentials, Me

_TOKEN = re.compile(r"[!-~]{1,4096}")
_CONNECT_SECONDS = 4


class ServerAs(Endpoint):
    """The server, which counts each call against the limits of the browser's own address."""

    def __init__(self, port: int, caller: Caller) -> None:
        super().__init__(Address("http", "127.0.0.1", port))
        self._introduction = replace(caller, code="").as_text().encode().ljust(CALLER_BYTES)
        self.open_socket = self._connect

    @property
    def label(self) -> str:
        return "the server"

    def _connect(self) -> socket.socket:
        connection = socket.create_connection(("127.0.0.1", self.address.port), _CONNECT_SECONDS)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.sendall(self._introduction)
        connection.settimeout(None)
        return connection


@dataclass
class Arrival:
    """`connection` is None until the browser has a token that the server takes."""

    server: ServerAs
    connection: Connection | None = None

    def resume(self, token: str) -> None:
        if _TOKEN.fullmatch(token):
            try:
                self.connection = Connection(self.server, token)
            except ClientError as error:
                if error.reason != Reason.NO_USER:
                    raise

    def own_room(self, room_id: str) -> Room | None:
        """None unless the player is still in it."""
        if not (self.connection and room_id):
            return None
        try:
            return self.connection.api.get_room(room_id)
        except ClientError as error:
            if error.reason not in (Reason.FORBIDDEN, Reason.NOT_FOUND):
                raise
            return None

    def look_up(self, code: str) -> RoomSummary | Room:
        """The room itself if the player is in it already."""
        if self.connection:
            room, me = self.connection.api.get_room_by_code(code), self.connection.me.user_id
            if any(member.user_id == me for member in room.members):
                return self.connection.api.get_room(room.room_id)
        with closing(Transport(self.server)) as transport:
            return transport.ask(RoomSummary, HttpRequest("GET", route("invites", code)))

    def game(self, game_id: str) -> GameInfo:
        with closing(Transport(self.server)) as transport:
            call = HttpRequest("GET", route("games", game_id, "get_config"))
            return transport.ask(GameInfo, call)

    def take_name(self, name: str) -> Connection:
        if self.connection is None:
            with closing(Transport(self.server)) as transport:
                call = HttpRequest("POST", "/auth/guest", {"display_name": name})
                self.connection = Connection(self.server, transport.ask(Credentials, call).token)
        elif name != self.connection.me.display_name:
            identity = self.connection.identity
            reply = identity.send(HttpRequest("POST", "/profile/change_name", {"new_name": name}))
            identity.me = identity.transport.parse(Me, reply)
        return self.connection


def room_with_bots(connection: Connection, game: GameInfo) -> Room:
    """A running game in a room of its own, so that it has an address to come back to."""
    api, room = connection.api, open_room(connection, game)
    seats = game.seats_for(game.usual_players)
    try:
        if seats[0] != 0:
            api.change_role(room.session_id, seats[0])
        for seat in seats[1:]:
            api.add_bot(room.session_id, seat, game.default_bot_level)
        api.start(room.session_id)
        return api.get_room(room.room_id)
    except ClientError:
        with suppress(ClientError):
            api.leave_room(room.room_id)
        raise
