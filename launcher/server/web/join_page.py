"""The page at `/join/CODE`, on an operator's server and on a hosted room's port for phones."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fastapi import Request, Response
from fastapi.responses import FileResponse

from launcher.protocol.errors import Reason
from launcher.protocol.gateway import Caller
from launcher.server.model.errors import Refused
from launcher.server.web.origins import Origin
from launcher.server.web.routing import new_router
from launcher.system.folders import RESOURCES
from launcher.typeface import font_files

router = new_router("join", prefix="/join")

SOCKET_PATH = re.compile(rb"/join/([0-9A-Za-z]{1,32})/socket")
_HOST = re.compile(r"[0-9A-Za-z.\[\]:_-]{1,260}")
_PAGE = RESOURCES / "web" / "phone"
_KIT = RESOURCES / "qml" / "Cavoke"
# The types are named, since Windows takes them from a registry that other programs edit.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The page's address holds the code.
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)


class Passage(NamedTuple):
    """Where a page's WebSocket goes, and what the gateway is told of it."""

    port: int
    caller: Caller


# `app.state.admit_page`. It is given the code in the page's address, and raises `Refused`.
Admit = Callable[[str, Origin], Passage]


def not_ready() -> Refused:
    return Refused(Reason.UNAVAILABLE, "Playing in a browser is starting. Wait a moment.", 1)


def require_own_page(page_origin: str, host: str) -> None:
    """Any other site's page may open a WebSocket to here too."""
    if not host or page_origin.lower() not in (f"http://{host.lower()}", f"https://{host.lower()}"):
        raise Refused(
            Reason.FORBIDDEN,
            "This page and its server disagree about their address. "
            "A proxy between them must pass on the Host header.",
        )


@router.get("/files/{name}")
async def page_file(name: str) -> Response:
    if name == "icons.js":
        return Response(_icons(), media_type=_TYPES[".js"], headers=_HEADERS)
    if (path := _files().get(name)) is None:
        raise Refused(Reason.NOT_FOUND, "There is no such file.")
    lasting = {} if path.suffix in (".css", ".js") else {"Cache-Control": "max-age=86400"}
    return FileResponse(path, media_type=_TYPES[path.suffix], headers=_HEADERS | lasting)


@router.get("/{code}")
async def page(request: Request, code: str) -> Response:
    """The same for any code, which only the WebSocket checks."""
    host, policy = request.headers.get("host", ""), _POLICY
    if _HOST.fullmatch(host):
        # Older versions of Safari do not count a WebSocket as 'self'.
        policy += f" ws://{host} wss://{host}"
    headers = _HEADERS | {"Content-Security-Policy": policy}
    return FileResponse(_PAGE / "index.html", media_type="text/html", headers=headers)


@router.get("/{code}/check", response_class=Response)
async def check(request: Request, code: str, page_origin: str) -> None:
    """A browser does not tell a page why its WebSocket was refused, so the page asks here."""
    require_own_page(page_origin, request.headers.get("host", ""))
    if not SOCKET_PATH.fullmatch(f"/join/{code}/socket".encode(errors="replace")):
        raise Refused(Reason.NOT_FOUND, "No room has that code.")
    admit: Admit = request.app.state.admit_page
    admit(code, request.state.origin)


@cache
def _files() -> dict[str, Path]:
    shared = [RESOURCES / "web" / "colours.css", RESOURCES / "icons" / "cavoke.svg"]
    paths = [*_PAGE.iterdir(), *shared, *font_files().values(), *_KIT.glob("avatars/*.svg")]
    return {path.name: path for path in paths if path.suffix in _TYPES}


@cache
def _icons() -> str:
    """The launcher's own, as a module."""
    source = (_KIT / "icons.js").read_text(encoding="utf-8")
    return source.removeprefix(".pragma library") + "\nexport { paths };\n"
