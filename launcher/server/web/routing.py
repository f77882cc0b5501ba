"""Routes that put up with the habits of real clients, and keep them within limits."""

import warnings
from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope

from launcher.protocol.errors import Error
from launcher.server.options import Tuning
from launcher.server.web.limits import COSTLY_ROUTES

# FastAPI silences this while it builds a body's validator, but our shapes build theirs later.
warnings.filterwarnings("ignore", message="The 'alias' attribute with value 'body'")

_NO_ANONYMOUS_UPLOADS = "This server takes games only from accounts. Use `cavoke publish`."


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

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_our_way(request: Request) -> Response:
            _refuse_nul(request)
            shared = request.app.state
            # Here, since a form is read before its route runs.
            if self.name == "submit_game" and not shared.services.options.anonymous_uploads:
                raise HTTPException(403, _NO_ANONYMOUS_UPLOADS)
            if limit := COSTLY_ROUTES.get(self.name):
                shared.limits.take(limit, request.state.origin)
            most_bytes = self.most_bytes(shared.services.options.tuning)
            return await handle(self.request_class(request.scope, request.receive, most_bytes))

        return handle_our_way

    def most_bytes(self, tuning: Tuning) -> float:
        # A form is read whole before its route can ask who sent it.
        return tuning.max_anonymous_upload_bytes if self.body_field else tuning.max_upload_bytes


class _JsonRoute(_UploadRoute):
    request_class = _JsonRequest

    def most_bytes(self, tuning: Tuning) -> float:
        return tuning.max_body_bytes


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
    return APIRouter(prefix=prefix, tags=[tag], route_class=route_class, responses=errors)
