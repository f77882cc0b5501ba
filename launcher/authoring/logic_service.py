"""A package's own rules behind HTTP, as an EXTERNAL game's service."""

import asyncio
import socket
import sys
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread
from urllib.parse import urlsplit

from pydantic import ValidationError
from pydantic_core import to_json

from launcher.authoring.logic_service_commands import Commands, UnknownState
from launcher.authoring.pack_files import rules_alone, shipped_files
from launcher.packages import layout
from launcher.packages.config import parse_config
from launcher.packages.errors import PackageError
from launcher.packages.files import explained
from launcher.packages.reader import Package
from launcher.rules.api import InvalidSettings
from launcher.rules.limits import MAX_REPLY_BYTES
from launcher.rules.loading import open_logic
from launcher.rules.logic import LogicFailed

_MAX_REQUEST_BYTES = 2 * MAX_REPLY_BYTES
_IDLE_SECONDS = 30

Answer = tuple[HTTPStatus, object]


async def serve_logic(
    path: Path,
    host: str,
    port: int,
    on_ready: Callable[[dict[str, object]], object],
    on_failure: Callable[[LogicFailed], object],
) -> None:
    """Runs until cancelled. `on_ready` gets the keys that the server's config needs."""
    package = _own_rules(path)
    logic = open_logic(package)
    commands = Commands(logic, package.info)
    loop = asyncio.get_running_loop()

    def answer(route: str, body: bytes) -> Answer:
        call = _answer(commands, route, body, on_failure)
        return asyncio.run_coroutine_threadsafe(call, loop).result()

    with explained(f"Cannot listen on {host}, port {port}"):
        server = _Server(host, port, answer)
    Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
    try:
        name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
        url = f"http://{f'[{name}]' if ':' in name else name}:{server.server_address[1]}"
        on_ready({"app_type": "EXTERNAL", "url": url, **commands.config})
        await asyncio.Event().wait()
    finally:
        server.shutdown()
        server.server_close()
        await logic.close()


def _own_rules(path: Path) -> Package:
    """Also where the config already points at this service."""
    files = shipped_files(path)
    if not files.keys() & {layout.PYTHON_RULES, *layout.PROGRAMS} or layout.CONFIG not in files:
        raise PackageError(f"{path} needs a {layout.CONFIG} and a {layout.PYTHON_RULES} to serve.")
    config = parse_config(files[layout.CONFIG])
    return rules_alone(files, config.model_copy(update={"app_type": "LOCAL"}))


async def _answer(
    commands: Commands, route: str, body: bytes, on_failure: Callable[[LogicFailed], object]
) -> Answer:
    if route not in commands.routes:
        return HTTPStatus.NOT_FOUND, {"message": f"The routes are {', '.join(commands.routes)}."}
    try:
        return HTTPStatus.OK, await commands.routes[route](body)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "The body"
        return HTTPStatus.BAD_REQUEST, {"message": f"{place}: {first['msg']}."}
    except (InvalidSettings, UnknownState) as error:
        return HTTPStatus.BAD_REQUEST, {"message": str(error)}
    except LogicFailed as failure:
        on_failure(failure)
        return HTTPStatus.INTERNAL_SERVER_ERROR, {"message": str(failure)}


class _Server(ThreadingTCPServer):
    """Not `HTTPServer`, whose look-up of its own name can take half a minute on macOS."""

    daemon_threads = True
    request_queue_size = 128
    # On Windows this would let two services share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, host: str, port: int, answer: Callable[[str, bytes], Answer]) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.answer = answer
        super().__init__((host, port), _Handler)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = _IDLE_SECONDS

    def do_GET(self) -> None:
        self._send(HTTPStatus.METHOD_NOT_ALLOWED, {"message": "A game's logic takes only POST."})

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal():
            self._send(HTTPStatus.LENGTH_REQUIRED, {"message": "Send a Content-Length."})
        elif len(length) > 10 or int(length) > _MAX_REQUEST_BYTES:
            self._send(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, {"message": "The body is too long."})
        else:
            route = "/" + urlsplit(self.path).path.rpartition("/")[2]
            self._send(*self.server.answer(route, self.rfile.read(int(length))))

    def log_message(self, format: str, *args: object) -> None:
        """A line for each move would bury the failures."""

    def _send(self, status: HTTPStatus, value: object) -> None:
        body = to_json(value)
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
