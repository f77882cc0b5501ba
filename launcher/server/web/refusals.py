"""Errors in Cavoke's shape."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException as StarletteError

from launcher.protocol.errors import Error, ErrorCode, Reason
from launcher.server.errors import Refused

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
