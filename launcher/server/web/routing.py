"""Routes that put up with the habits of real clients, keep them within limits, and word errors."""

import warnings
from collections.abc import AsyncGenerator, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.exceptions import HTTPException as StarletteError
from starlette.requests import ClientDisconnect
from starlette.routing import Match
from starlette.types import Receive, Scope, Send

from launcher.protocol.errors import Error, ErrorCode, Reason
from launcher.server.model.errors import Refused
from launcher.server.model.settings import ServerSettings
from launcher.server.web.arguments import arguments_for, is_plain

# FastAPI silences this while it builds a body's validator, but our shapes build theirs later.
warnings.filterwarnings("ignore", message="The 'alias' attribute with value 'body'")

F = TypeVar("F", bound=Callable[..., Any])
_NO_ANONYMOUS_UPLOADS = "This server takes games only from accounts. Use `cavoke publish`."
_STATUS = {
    Reason.INVALID: 400,
    Reason.INVALID_SETTINGS: 400,
    Reason.FULL: 400,
    Reason.NO_USER: 401,
    Reason.WRONG_PASSWORD: 403,
    Reason.FORBIDDEN: 403,
    Reason.KICKED: 403,
    Reason.NOT_INVITED: 403,
    Reason.NOT_FOUND: 404,
    Reason.REPLAY_REMOVED: 410,
    Reason.TOO_FAST: 429,
    Reason.LOGIC_FAILED: 502,
    Reason.NO_RELAY: 502,
    Reason.UNAVAILABLE: 503,
}
_CODE = {
    Reason.INVALID: ErrorCode.INVALID_INPUT,
    Reason.FULL: ErrorCode.INVALID_INPUT,
    Reason.NOT_FOUND: ErrorCode.NOT_FOUND,
    Reason.INVALID_SETTINGS: ErrorCode.INVALID_SETTINGS,
}


@dataclass(frozen=True)
class Marks:
    """A decorator for a route's function, which says who may call it and how often."""

    # Guests of a hosted room are refused by any route that lacks this.
    for_guests: bool = False
    # Open also to the friends of a launcher's player, but to no other guest.
    for_friends: bool = False
    # The setting that limits it, if it costs more than a request does.
    rate: str = ""
    is_anonymous_upload: bool = False

    def __call__(self, endpoint: F) -> F:
        vars(endpoint)["marks"] = self
        return endpoint


for_guests = Marks(for_guests=True)
for_friends = Marks(for_friends=True)


def marks_of(endpoint: object) -> Marks:
    return getattr(endpoint, "marks", Marks())


class _BoundedRequest(Request):
    def __init__(self, scope: Scope, receive: Receive, most_bytes: float) -> None:
        super().__init__(scope, receive)
        self._most_bytes = int(most_bytes)
        self._refuse_excess(int(self.headers.get("content-length", 0)))

    async def stream(self) -> AsyncGenerator[bytes, None]:
        received = 0
        try:
            async for chunk in super().stream():
                received += len(chunk)
                self._refuse_excess(received)
                yield chunk
        except ClientDisconnect:
            raise HTTPException(400, "The request was cut short.") from None

    def form(self, **_limits: Any) -> Any:
        # Fields, and the first megabyte of each file, are held in memory.
        return super().form(max_files=4, max_fields=16, max_part_size=64 * 1024)

    def _refuse_excess(self, size: int) -> None:
        if size > self._most_bytes:
            raise HTTPException(413, f"This can have at most {self._most_bytes:,} bytes.")


class _JsonRequest(_BoundedRequest):
    def __init__(self, scope: Scope, receive: Receive, most_bytes: float) -> None:
        # The original's Qt client labels its JSON as a form.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
        super().__init__(scope, receive, most_bytes)

    async def json(self) -> Any:
        # Unlike the standard parser, this one refuses NaN and broken text, which cannot be stored.
        try:
            return from_json(await self.body(), allow_inf_nan=False)
        except ValueError as error:
            raise HTTPException(400, f"The body is not JSON: {error}.") from None


class _UploadRoute(APIRoute):
    request_class: type[_BoundedRequest] = _BoundedRequest

    def __init__(self, *arguments: Any, **options: Any) -> None:
        # The generated Python client rejects null in a field that it knows.
        super().__init__(*arguments, **{**options, "response_model_exclude_none": True})
        self._ending = self.path.rpartition("}")[2]

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        # Every route is asked in turn, and nearly all can tell by their last word.
        if not scope["path"].endswith(self._ending):
            return Match.NONE, {}
        return super().matches(scope)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_our_way(request: Request) -> Response:
            return await handle(await self._admitted(request.scope, request.receive))

        return handle_our_way

    async def _admitted(self, scope: Scope, receive: Receive) -> Request:
        request, marks = Request(scope), marks_of(self.endpoint)
        _refuse_nul(request)
        shared = request.app.state
        settings = shared.services.settings
        # Here, since a form is read before its route runs.
        if marks.is_anonymous_upload and not settings.anonymous_uploads:
            raise HTTPException(403, _NO_ANONYMOUS_UPLOADS)
        if limit := marks.rate:
            shared.limits.take(limit, request.state.origin)
        if guard := shared.guard:
            await guard(request)
        return self.request_class(scope, receive, self.most_bytes(settings))

    def most_bytes(self, settings: ServerSettings) -> float:
        # A form is read whole before its route can ask who sent it.
        return settings.max_anonymous_upload_bytes if self.body_field else settings.max_upload_bytes


class _JsonRoute(_UploadRoute):
    request_class = _JsonRequest

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # `include_router` makes a copy with any further dependencies, and that one ignores this.
        if is_plain(self.dependant):
            self.app = self._serve

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = await self._admitted(scope, receive)
        body = await request.json() if self.body_field and await request.body() else None
        answer = await self.endpoint(**await arguments_for(self.dependant, request, body))
        await self._response(answer)(scope, receive, send)

    def _response(self, answer: object) -> Response:
        if isinstance(answer, Response):
            return answer
        if isinstance(self.response_class, type):
            return self.response_class(answer)
        if self.response_field is None:
            return JSONResponse(answer)
        # Written as the declared type, so a field that only a subclass has stays out.
        content = self.response_field.serialize_json(answer, exclude_none=True)
        return Response(content, media_type="application/json")

    def most_bytes(self, settings: ServerSettings) -> float:
        return settings.max_body_bytes


def _refuse_nul(request: Request) -> None:
    """PostgreSQL can neither store nor compare it."""
    if b"%00" in request.scope["raw_path"] + request.scope["query_string"]:
        for name, value in (*request.path_params.items(), *request.query_params.multi_items()):
            # A claimed user is checked where it is read, and refused as unknown.
            if "\0" in value and (name != "user_id" or name in request.path_params):
                raise HTTPException(400, f"{name[:40]}: This cannot hold a NUL character.")


def new_router(tag: str, prefix: str = "", uploads: bool = False) -> APIRouter:
    errors: dict[int | str, dict[str, Any]] = {"4XX": {"model": Error}, "5XX": {"model": Error}}
    route_class = _UploadRoute if uploads else _JsonRoute
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=route_class,
        responses=errors,
        generate_unique_id_function=lambda route: route.name,
    )


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_request: Request, error: Refused) -> Response:
        return refusal_response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return error_response(400, Reason.INVALID, f"{first['loc'][-1]}: {first['msg']}.")

    @app.exception_handler(StarletteError)
    async def http_error(_request: Request, error: StarletteError) -> Response:
        reason = Reason.NOT_FOUND if error.status_code == 404 else Reason.INVALID
        response = error_response(error.status_code, reason, error.detail)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def unexpected(_request: Request, _error_raised: Exception) -> Response:
        return error_response(500, Reason.UNAVAILABLE, "Something went wrong on the server.")


def refusal_response(refusal: Refused) -> Response:
    response = error_response(_STATUS[refusal.reason], refusal.reason, str(refusal))
    if refusal.retry_after is not None:
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def error_response(status: int, reason: Reason, message: str) -> Response:
    body = Error(code=_CODE.get(reason, ErrorCode.UNKNOWN), message=message, reason=reason)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse(body.model_dump(), status, headers)
