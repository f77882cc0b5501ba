"""Getting a game's package from a library, a table, a URL or a path. Nothing here runs it.

Each function raises `ClientError` or `PackageError`, and `Cancelled` once `cancel` is set.
"""

import tempfile
import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

from launcher.client.address import Endpoint, parse_address
from launcher.client.api.routes import route
from launcher.client.errors import Cancelled, ClientError, ClientReason, Unreachable
from launcher.client.http.transport import HttpRequest, Progress, TooLarge, Transport
from launcher.client.libraries.added import Available
from launcher.client.servers.connection import Connection
from launcher.packages import layout
from launcher.packages.dependencies import read_source, with_dependencies
from launcher.packages.errors import PackageError
from launcher.packages.files import unzip
from launcher.packages.git import CannotClone, clone
from launcher.packages.limits import MAX_PACKAGE_BYTES, MEGABYTE
from launcher.packages.names import hash_of
from launcher.packages.origin import Origin, OriginKind
from launcher.packages.reader import Package, package_of
from launcher.packages.versions import require_launcher
from launcher.packages.zips import refuse_excess
from launcher.protocol.errors import Reason
from launcher.protocol.library import LibraryGame

_Send = Callable[[HttpRequest], bytes]


@dataclass(frozen=True)
class Fetched:
    package: Package
    origin: Origin


def fetch_path(path: Path) -> Fetched:
    address = str(path.absolute()).encode(errors="replace").decode()
    return Fetched(read_source(path), Origin(address=address, label=address))


def fetch_available(
    wanted: Available, progress: Progress | None = None, cancel: threading.Event | None = None
) -> Fetched:
    source, game = wanted.source, wanted.game

    def download(listed: LibraryGame) -> Fetched:
        call = HttpRequest("GET", f"/{listed.package.path}", progress=progress, cancel=cancel)
        package = _listed_package(listed, source.label, source.send, call)
        return Fetched(package, Available(source, listed).origin)

    try:
        return download(game)
    except ClientError as error:
        if error.status != 404:
            raise
    # The cached index may name a zip that a newer version has replaced.
    for now in source.refresh().games:
        if (now.id, now.owner) == (game.id, game.owner):
            return download(now)
    raise ClientError(f"{source.label} no longer offers {game.display_name}.", Reason.NOT_FOUND)


def fetch_from_table(
    connection: Connection,
    game_id: str,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
) -> Fetched:
    """From a server or a friend's computer, which refuses unless the author allows it."""
    identity = connection.identity
    asking = HttpRequest("GET", route("games", game_id, "library_entry"), cancel=cancel)
    game = identity.transport.parse(LibraryGame, identity.send(asking))
    if game.id != game_id:
        raise _not_as_listed(game_id, connection.label)
    call = replace(asking, path=route("games", game_id, "get_package"), progress=progress)
    origin = Origin(
        kind=OriginKind.FRIEND if connection.is_host else OriginKind.LIBRARY,
        address=connection.key,
        label="a friend's computer" if connection.is_host else connection.label,
        owner=game.owner,
        download_hash=game.package.sha256,
    )
    return Fetched(_listed_package(game, connection.label, identity.send, call), origin)


def is_url(text: str) -> bool:
    return "://" in text or text.startswith("git@")


def fetch_url(
    typed: str, progress: Progress | None = None, cancel: threading.Event | None = None
) -> Fetched:
    """A zip or a git repository. An address that does not say which is tried as both."""
    url = (typed := typed.strip()).removeprefix("git+").partition("#")[0]
    if not url.lower().startswith(("http://", "https://")):
        raise ClientError(
            "The address of a zip or a git repository starts with https:// or http://.",
            ClientReason.BAD_ADDRESS,
        )
    # This also refuses a password, which would be stored and shown with the game.
    path = parse_address(url.replace(" ", "%20")).prefix.lower()
    if typed.startswith("git+") or path.endswith(".git"):
        return fetch_repository(url, progress, cancel)
    if path.endswith(".zip"):
        return fetch_zip(url, progress, cancel)
    try:
        content = _download_zip(url, progress, cancel)
    except ClientError as error:
        if not error.status:
            raise
        content = b""
    if content.startswith(b"PK"):
        return _from_zip(url, content)
    try:
        return fetch_repository(url, progress, cancel)
    except CannotClone as error:
        raise PackageError(
            "There is no zip at that address, and git found no repository. If it is a library, "
            f"add it as one. {error}"
        ) from None


def fetch_zip(
    url: str, progress: Progress | None = None, cancel: threading.Event | None = None
) -> Fetched:
    return _from_zip(url, _download_zip(url, progress, cancel))


def fetch_repository(
    url: str, progress: Progress | None = None, cancel: threading.Event | None = None
) -> Fetched:
    def meanwhile() -> None:
        if cancel and cancel.is_set():
            raise Cancelled
        if progress:
            progress(0, 0)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        clone(url, folder := Path(scratch, "game"), meanwhile)
        package = read_source(folder)
    return Fetched(package, Origin(kind=OriginKind.GIT, address=url, label=_label(url)))


def _download_zip(url: str, progress: Progress | None, cancel: threading.Event | None) -> bytes:
    address, parts = parse_address(url.replace(" ", "%20")), urlsplit(url)
    call = HttpRequest(
        "GET",
        f"{parts.path}?{parts.query}".removesuffix("?"),
        max_bytes=MAX_PACKAGE_BYTES,
        progress=progress,
        cancel=cancel,
        may_move=True,
    )
    with closing(Transport(Endpoint(replace(address, prefix="")))) as transport:
        return _download(_label(url), transport.send, call)


def _from_zip(url: str, content: bytes) -> Fetched:
    origin = Origin(kind=OriginKind.ZIP, address=url, label=_label(url))
    return Fetched(_unpacked(content, origin.label), origin)


def _listed_package(game: LibraryGame, label: str, send: _Send, call: HttpRequest) -> Package:
    """Just what the entry promised, since the player chose by the entry."""
    name, size = game.display_name, game.package.size
    require_launcher(name, game.min_launcher)
    refuse_excess(name, 0, size, MAX_PACKAGE_BYTES)
    try:
        # Compression on the way can add a little.
        content = _download(name, send, replace(call, max_bytes=size + MEGABYTE), size)
    except TooLarge:
        raise _not_as_listed(name, label) from None
    if len(content) < size:
        raise _cut_short(name, len(content), size)
    if hash_of(content) != game.package.sha256:
        raise ClientError(
            f"The download of {name} does not match the checksum that {label} gives for it. It "
            "was damaged or changed, and nothing was installed.",
            ClientReason.BAD_DOWNLOAD,
        )
    package = _unpacked(content, name)
    if (package.info.id, package.info.version) != (game.id, game.version):
        raise _not_as_listed(name, label)
    return package


def _download(name: str, send: _Send, call: HttpRequest, size: int = 0) -> bytes:
    so_far = [0, size]

    def note(received: int, expected: int) -> None:
        so_far[:] = received, size or expected
        if call.progress:
            call.progress(*so_far)

    try:
        return send(replace(call, progress=note))
    except Unreachable:
        if so_far[0]:
            raise _cut_short(name, *so_far) from None
        raise


def _unpacked(content: bytes, label: str) -> Package:
    files = layout.package_files(unzip(content, label, MAX_PACKAGE_BYTES))
    return package_of(with_dependencies(files, None))


def _label(url: str) -> str:
    """Without the query, which may hold a secret."""
    return url.partition("://")[2].partition("?")[0]


def _cut_short(name: str, received: int, size: int) -> ClientError:
    whole = f" of {size:,}" if size else ""
    return ClientError(
        f"The download of {name} was cut short, after {received:,}{whole} bytes. Nothing was "
        "installed. Try again.",
        ClientReason.BAD_DOWNLOAD,
    )


def _not_as_listed(name: str, label: str) -> ClientError:
    return ClientError(
        f"What {label} sent is not the game that it lists as {name}. Nothing was installed.",
        ClientReason.BAD_DOWNLOAD,
    )
