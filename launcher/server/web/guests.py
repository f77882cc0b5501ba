"""What a guest on the local network may reach: the hosted room, its game and their own name."""

from starlette.requests import HTTPConnection

from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.server.errors import NoSuchRoom, NoSuchSession, Refused
from launcher.server.services import Services
from launcher.server.web.callers import HostedRoom, Server

# By the name of the route's function. A new route stays closed to guests until it is listed.
_OPEN_TO_GUESTS = frozenset(
    {
        *("health", "server_info"),
        *("list_games", "get_config", "get_client", "get_client_by_hash", "get_cover"),
        *("new_guest", "get_me", "change_name", "sign_out", "my_activity"),
        *("get_invite", "get_room_by_code", "join_room", "get_room", "leave_room", "next_session"),
        *("set_ready", "kick", "hand_over", "chat"),
        *("get_session", "join_session", "change_role", "stand_up", "leave_session"),
        *("add_bot", "remove_bot", "configure_session", "validate", "start"),
        *("send_move", "get_state", "get_update", "get_text", "rematch", "get_replay"),
        *("nudge", "start_clock", "call_off"),
    }
)


async def keep_guests_in_their_room(
    connection: HTTPConnection, server: Server, hosted_room: HostedRoom
) -> None:
    if hosted_room is None:
        return
    if connection.scope["endpoint"].__name__ not in _OPEN_TO_GUESTS:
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
    if hosted_room and await server.places.room_id_of(session_id) != hosted_room:
        raise NoSuchSession


async def hosted_games(server: Services, hosted_room: str) -> list[GameInfo]:
    session = await server.places.current_session(hosted_room)
    return [(await server.catalog.version(session.package_hash)).info] if session else []
