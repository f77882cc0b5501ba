"""Who makes a request, and what a guest of a hosted room may reach."""

from contextlib import AbstractContextManager
from functools import partial
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.server.model.errors import NoSuchRoom, NoSuchSession, Refused
from launcher.server.services import Services
from launcher.server.web.limits import Limits
from launcher.server.web.routing import marks_of

# Stands for the hosted room while a launcher listens to friends alone.
NO_ROOM = "none"
ONLY_THE_HOSTED_ROOM = "Guests on this computer can only play in the hosted room."


class _Token(HTTPBearer):
    """A route that depends on this is listed as taking a token."""

    def __init__(self) -> None:
        super().__init__(scheme_name="HTTPBearer", description="The token from `/auth/guest`.")

    async def __call__(self, request: Request) -> str:  # type: ignore[override]
        scheme, token = get_authorization_scheme_param(request.headers.get("Authorization"))
        return token if scheme.lower() == "bearer" else ""


class _Caller(_Token):
    """It has no dependencies of its own, since solving one costs as much as most routes."""

    async def __call__(self, request: Request) -> str:  # type: ignore[override]
        server, token = await _services(request), await super().__call__(request)
        if user_id := await server.users.token_owner(token):
            return user_id
        if server.settings.open_auth:
            if claimed := request.query_params.get("user_id"):
                count = partial(spend, request, "new_users_per_minute")
                return await server.users.trust(claimed, count)
            raise Refused(Reason.NO_USER, "Send a token or a user_id.")
        if token:
            raise Refused(Reason.NO_USER, "This server does not know your token. Sign in again.")
        raise Refused(Reason.NO_USER, "This needs a Bearer token. POST /auth/guest gives one.")


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _hosted_room(connection: HTTPConnection) -> str | None:
    room_id: str | None = connection.app.state.hosted_room
    return room_id


async def _only_room(connection: HTTPConnection) -> str | None:
    if (room_id := await _hosted_room(connection)) is None:
        return None
    keys = (await _services(connection)).guest_keys
    return None if keys.is_friends_key(connection.state.origin.guest_key) else room_id


def guessing(request: Request) -> AbstractContextManager[None]:
    limits: Limits = request.app.state.limits
    return limits.guess(request.state.origin)


def spend(request: Request, limit: str, user_id: str = "") -> None:
    """Counts the request against one of the rates in `Limits`."""
    request.app.state.limits.take(limit, request.state.origin, user_id)


Server = Annotated[Services, Depends(_services)]
# Set only in the application that guests reach, where it is the one room that they may join.
HostedRoom = Annotated[str | None, Depends(_hosted_room)]
# The same, unless the guest is a friend, who also reaches their other rooms and the catalog.
OnlyRoom = Annotated[str | None, Depends(_only_room)]
Token = Annotated[str, Depends(_Token())]
Caller = Annotated[str, Depends(_Caller())]


async def keep_guests_in_their_room(connection: HTTPConnection) -> None:
    server, hosted_room = await _services(connection), await _only_room(connection)
    marks = marks_of(connection.scope["endpoint"])
    if marks.for_friends and hosted_room is not None:
        message = "That is for the host's friends, once the host turns on “Let friends reach me”."
        raise Refused(Reason.FORBIDDEN, message)
    if not (marks.for_guests or marks.for_friends):
        raise Refused(Reason.FORBIDDEN, ONLY_THE_HOSTED_ROOM)
    if hosted_room is None:
        return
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
