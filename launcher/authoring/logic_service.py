"""A package's own rules behind HTTP, as an EXTERNAL game's service."""

import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn
from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from launcher.authoring.logic_service_commands import Commands, UnknownState
from launcher.authoring.pack import own_rules
from launcher.packages.files import explained
from launcher.rules.api import InvalidSettings
from launcher.rules.limits import MAX_REPLY_BYTES
from launcher.rules.loading import open_logic
from launcher.rules.logic import LogicFailed

_MAX_REQUEST_BYTES = 2 * MAX_REPLY_BYTES


async def serve_logic(
    path: Path,
    host: str,
    port: int,
    on_ready: Callable[[dict[str, object]], object],
    on_failure: Callable[[LogicFailed], object],
    *,
    native: bool = False,
) -> None:
    """Runs until it is interrupted. `on_ready` gets the keys that the server's config needs."""
    package = own_rules(path)
    logic = open_logic(package, native=native)
    commands = Commands(logic, package.info)
    with explained(f"Cannot listen on {host}, port {port}"):
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        bound = socket.create_server((host, port), family=family)
    try:
        name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
        url = f"http://{f'[{name}]' if ':' in name else name}:{bound.getsockname()[1]}"
        on_ready({"app_type": "EXTERNAL", "url": url, **commands.config})
        app = _application(commands, on_failure)
        config = uvicorn.Config(app, log_level="error", lifespan="off", timeout_graceful_shutdown=1)
        await uvicorn.Server(config).serve([bound])
    finally:
        bound.close()
        await logic.close()


def _application(commands: Commands, on_failure: Callable[[LogicFailed], object]) -> FastAPI:
    app = FastAPI(openapi_url=None, telemetry={"tracing": False, "metrics": False, "logs": False})

    @app.exception_handler(HTTPException)
    async def refused(_request: Request, error: HTTPException) -> Response:
        return JSONResponse({"message": error.detail}, error.status_code)

    @app.get("/{path:path}")
    async def explain() -> None:
        raise HTTPException(405, "A game's logic takes only POST.")

    # A proxy may put any prefix before the route.
    @app.post("/{path:path}")
    async def answer(request: Request, path: str) -> Response:
        if not (length := request.headers.get("Content-Length")):
            raise HTTPException(411, "Send a Content-Length.")
        if int(length) > _MAX_REQUEST_BYTES:
            raise HTTPException(413, "The body is too long.")
        if (command := commands.routes.get("/" + path.rpartition("/")[2])) is None:
            raise HTTPException(404, f"The routes are {', '.join(commands.routes)}.")
        try:
            return Response(
                to_json(await command(await request.body())), media_type="application/json"
            )
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"])) or "The body"
            raise HTTPException(400, f"{place}: {first['msg']}.") from None
        except (InvalidSettings, UnknownState, ClientDisconnect) as error:
            raise HTTPException(400, str(error)) from None
        except LogicFailed as failure:
            on_failure(failure)
            raise HTTPException(500, str(failure)) from None

    return app
