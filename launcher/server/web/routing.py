"""Routes that put up with the habits of real clients, and answer errors in Cavoke's shape."""

import warnings
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.exceptions import HTTPException as StarletteError

from launcher.protocol.errors import Error, ErrorCode, Reason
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


class _JsonRequest(Request):
    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            received = bytearray()
            async for chunk in self.stream():
                received += chunk
                if len(received) > MAX_BODY_BYTES:
                    raise HTTPException(413, f"A body can have at most {MAX_BODY_BYTES} bytes.")
            self._body = bytes(received)
        return self._body

    async def json(self) -> Any:
        # Unlike the standard parser, this one refuses NaN and broken text, which cannot be stored.
        try:
            return from_json(await self.body(), allow_inf_nan=False)
        except ValueError as error:
            raise HTTPException(400, f"The body is not JSON: {error}.") from None


class _Route(APIRoute):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        # The generated Python client rejects null in a field that it knows.
        super().__init__(*arguments, **{**options, "response_model_exclude_none": True})

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_as_json(request: Request) -> Response:
            # The original's Qt client labels its JSON as a form.
            others = [header for header in request.scope["headers"] if header[0] != b"content-type"]
            request.scope["headers"] = [*others, (b"content-type", b"application/json")]
            return await handle(_JsonRequest(request.scope, request.receive))

        return handle_as_json


def new_router(tag: str, prefix: str = "") -> APIRouter:
    errors: dict[int | str, dict[str, Any]] = {"4XX": {"model": Error}, "5XX": {"model": Error}}
    return APIRouter(prefix=prefix, tags=[tag], route_class=_Route, responses=errors)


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
