"""Routes that put up with the habits of real clients, and answer errors in Cavoke's shape."""

import warnings
from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.exceptions import HTTPException as StarletteError
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope

from launcher.protocol.errors import Error, ErrorCode, Reason
from launcher.protocol.publishing import MAX_UPLOAD_BYTES
from launcher.server.errors import Refused

MAX_BODY_BYTES = 256 * 1024

# FastAPI silences this while it builds a body's validator, but our shapes build theirs later.
warnings.filterwarnings("ignore", message="The 'alias' attribute with value 'body'")

_STATUS = {
    Reason.INVALID: 400,
    Reason.INVALID_SETTINGS: 400,
    Reason.FULL: 400,
    Reason.NO_USER: 401,
    Reason.WRONG_PASSWORD: 403,
    Reason.FORBIDDEN: 403,
    Reason.KICKED: 403,
    Reason.NOT_FOUND: 404,
    Reason.TOO_FAST: 429,
    Reason.LOGIC_FAILED: 502,
    Reason.UNAVAILABLE: 503,
}
_CODE = {
    Reason.INVALID: ErrorCode.INVALID_INPUT,
    Reason.FULL: ErrorCode.INVALID_INPUT,
    Reason.NOT_FOUND: ErrorCode.NOT_FOUND,
    Reason.INVALID_SETTINGS: ErrorCode.INVALID_SETTINGS,
}


class _BoundedRequest(Request):
    most_bytes = MAX_UPLOAD_BYTES

    async def stream(self) -> AsyncGenerator[bytes, None]:
        received = 0
        try:
            async for chunk in super().stream():
                received += len(chunk)
                if received > self.most_bytes:
                    raise HTTPException(413, f"This can have at most {self.most_bytes:,} bytes.")
                yield chunk
        except ClientDisconnect:
            raise HTTPException(400, "The request was cut short.") from None


class _JsonRequest(_BoundedRequest):
    most_bytes = MAX_BODY_BYTES

    def __init__(self, scope: Scope, receive: Receive) -> None:
        # The original's Qt client labels its JSON as a form.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
        super().__init__(scope, receive)

    async def json(self) -> Any:
        # Unlike the standard parser, this one refuses NaN and broken text, which cannot be stored.
        try:
            return from_json(await self.body(), allow_inf_nan=False)
        except ValueError as error:
            raise HTTPException(400, f"The body is not JSON: {error}.") from None


class _UploadRoute(APIRoute):
    request_class: type[Request] = _BoundedRequest

    def __init__(self, *arguments: Any, **options: Any) -> None:
        # The generated Python client rejects null in a field that it knows.
        super().__init__(*arguments, **{**options, "response_model_exclude_none": True})

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_our_way(request: Request) -> Response:
            return await handle(self.request_class(request.scope, request.receive))

        return handle_our_way


class _JsonRoute(_UploadRoute):
    request_class = _JsonRequest


def new_router(tag: str, prefix: str = "", uploads: bool = False) -> APIRouter:
    errors: dict[int | str, dict[str, Any]] = {"4XX": {"model": Error}, "5XX": {"model": Error}}
    route_class = _UploadRoute if uploads else _JsonRoute
    return APIRouter(prefix=prefix, tags=[tag], route_class=route_class, responses=errors)


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_request: Request, error: Refused) -> Response:
        return _error(_STATUS[error.reason], error.reason, str(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return _error(400, Reason.INVALID, f"{first['loc'][-1]}: {first['msg']}.")

    @app.exception_handler(StarletteError)
    async def http_error(_request: Request, error: StarletteError) -> Response:
        reason = Reason.NOT_FOUND if error.status_code == 404 else Reason.INVALID
        response = _error(error.status_code, reason, error.detail)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def unexpected(_request: Request, _error_raised: Exception) -> Response:
        return _error(500, Reason.UNAVAILABLE, "Something went wrong on the server.")


def _error(status: int, reason: Reason, message: str) -> Response:
    body = Error(code=_CODE.get(reason, ErrorCode.UNKNOWN), message=message, reason=reason)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse(body.model_dump(), status, headers)
