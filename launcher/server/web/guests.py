"""What a guest on the local network may reach: the hosted room, its game and their own name."""

from starlette.requests import HTTPConnection

from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.server.model.errors import NoSuchRoom, NoSuchSession, Refused
from launcher.server.services import Services
from launcher.server.web.callers import HostedRoom, Server
from launcher.server.web.routing import marks_of


async def keep_guests_in_their_room(
    connection: HTTPConnection, server: Server, hosted_room: HostedRoom
) -> None:
    if hosted_room is None:
        return
    if not marks_of(connection.scope["endpoint"]).for_guests:
        raise Refused(Reason.FORBIDDEN, "Guests on this computer can only play in the hosted room.")
    path = connection.path_params
    if "room_id" in path:
        require_hosted_room(hosted_room, path["room_id"])
    if "session_id" in path:
        await require_hosted_session(server, hosted_room, path["session_id"])
    if named := path.get("game_id", path.get("client_hash")):
        games = await hosted_games(server, hosted_room)
        if not any(named in (game.id, game.client_hash) for game in games):
            raise Refused(Reason.NOT_FOUND, "This server has no such game.")


def require_hosted_room(hosted_room: str | None, room_id: str) -> None:
    if hosted_room not in (None, room_id):
        raise NoSuchRoom


async def require_hosted_session(
    server: Services, hosted_room: str | None, session_id: str
) -> None:
    if hosted_room and await server.rooms.room_id_of(session_id) != hosted_room:
        raise NoSuchSession


async def hosted_games(server: Services, hosted_room: str) -> list[GameInfo]:
    return await server.rooms.change_room(hosted_room, server.queries.current_game)
