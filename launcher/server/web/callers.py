"""What a route needs to know of its request: the server, the user and the address."""

from contextlib import AbstractContextManager
from functools import partial
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from launcher.protocol.errors import Reason
from launcher.server.model.errors import Refused
from launcher.server.services import Services
from launcher.server.web.limits import Limits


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


def guessing(request: Request) -> AbstractContextManager[None]:
    limits: Limits = request.app.state.limits
    return limits.guess(request.state.origin)


def spend(request: Request, limit: str, user_id: str = "") -> None:
    """Counts the request against one of the rates in `Limits`."""
    request.app.state.limits.take(limit, request.state.origin, user_id)


Server = Annotated[Services, Depends(_services)]
# Set only on the port that guests reach, where it is the one room that they may know of.
HostedRoom = Annotated[str | None, Depends(_hosted_room)]
Token = Annotated[str, Depends(_Token())]
Caller = Annotated[str, Depends(_Caller())]
