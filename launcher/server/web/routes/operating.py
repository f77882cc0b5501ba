"""What only an operator's server has: its web page, its library, readiness and metrics."""

import secrets
from ipaddress import ip_address

from fastapi import Request, Response
from fastapi.responses import FileResponse, HTMLResponse, PlainTextResponse

from launcher.protocol.errors import Reason
from launcher.protocol.library import INDEX, LibraryIndex
from launcher.server.catalog.library import Index
from launcher.server.model.errors import Refused
from launcher.server.web.callers import Server, Token
from launcher.server.web.routes.games import INERT, file_type
from launcher.server.web.routing import new_router
from launcher.system.folders import RESOURCES

router = new_router("operating")

_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
# The types are named, since Windows takes them from a registry that other programs edit.
_PAGE_FILES = {
    "page.css": (RESOURCES / "web", "text/css"),
    "colours.css": (RESOURCES / "web", "text/css"),
    "library.css": (RESOURCES / "web" / "library", "text/css"),
    "copy.js": (RESOURCES / "web", "text/javascript"),
    "library.js": (RESOURCES / "web" / "library", "text/javascript"),
    "page.js": (RESOURCES / "web", "text/javascript"),
    "cavoke.svg": (RESOURCES / "icons", "image/svg+xml"),
}
_PROXY_HEADERS = ("x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded", "via")


@router.head("/", include_in_schema=False)
@router.get("/", response_class=HTMLResponse)
async def home_page(request: Request) -> Response:
    scope = request.scope
    address = f"{scope['scheme']}://{request.headers.get('host', '')}{scope['root_path']}"
    return HTMLResponse(await request.app.state.overview.page(address), headers=_PAGE_HEADERS)


@router.get("/web/{name}", include_in_schema=False)
async def page_file(name: str) -> Response:
    if name not in _PAGE_FILES:
        raise Refused(Reason.NOT_FOUND, "There is no such file.")
    folder, kind = _PAGE_FILES[name]
    return FileResponse(folder / name, media_type=kind, headers=_PAGE_HEADERS)


@router.get(f"/{INDEX}", response_model=LibraryIndex)
async def library_index(server: Server, request: Request) -> Response:
    await server.catalog.notice_installs()
    index = await _index(server)
    headers = {"ETag": f'"{index.digest}"', "Cache-Control": "no-cache"}
    if index.digest in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    return Response(index.content, media_type="application/json", headers=headers)


@router.get("/files/{name}", response_class=Response)
async def library_file(server: Server, name: str) -> Response:
    if f"files/{name}" not in (await _index(server)).files:
        # The index may have come from a process that heard of the game first.
        await server.catalog.notice_installs()
    if not (found := (await _index(server)).files.get(f"files/{name}")):
        raise Refused(Reason.NOT_FOUND, "This server's library has no such file, or no longer.")
    path = await server.catalog.library.path_of(*found)
    return FileResponse(path, media_type=file_type(path.suffix), headers=INERT)


async def _index(server: Server) -> Index:
    catalog = server.catalog
    return await catalog.library.index(list(map(catalog.with_owner, catalog.packages())))


@router.get("/ready", response_class=PlainTextResponse)
async def ready(server: Server) -> str:
    if not await server.is_ready():
        raise Refused(Reason.UNAVAILABLE, "The server cannot read or write its database.")
    return "OK"


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(server: Server, request: Request, token: Token) -> Response:
    if wanted := server.settings.metrics_token:
        if not secrets.compare_digest(token.encode(), wanted.encode()):
            raise Refused(
                Reason.NO_USER, "This needs the server's metrics_token as a Bearer token."
            )
    elif not _is_from_this_computer(request):
        raise Refused(Reason.FORBIDDEN, "To read metrics from elsewhere, set metrics_token.")
    exposition = await request.app.state.metrics.exposition()
    return Response(exposition, media_type="text/plain; version=0.0.4")


def _is_from_this_computer(request: Request) -> bool:
    passed_on = any(header in request.headers for header in _PROXY_HEADERS)
    return not passed_on and ip_address(request.state.origin.address).is_loopback
