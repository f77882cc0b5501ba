"""One library or server as a place to get games from: its index, cached, and its files."""

import re
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from launcher.client.address import Address, Endpoint, parse_address, possible_addresses
from launcher.client.api.downloads import cached_picture
from launcher.client.errors import ClientError, ClientReason
from launcher.client.http.transport import HttpRequest, TooLarge, Transport
from launcher.packages.bundled import bundled_ids
from launcher.packages.errors import PackageError
from launcher.packages.library_index import parse_index
from launcher.packages.limits import MAX_COVER_BYTES, MEGABYTE
from launcher.packages.names import hash_of
from launcher.protocol.library import INDEX, MAX_INDEX_BYTES, LibraryFile, LibraryGame, LibraryIndex
from launcher.protocol.library_link import parse_library_link
from launcher.system.files import remove_file, write_atomically
from launcher.system.folders import cache_folder

# By file, with the stamp that it had. Reading an index of a thousand games takes several frames.
_parsed: dict[Path, tuple[tuple[int, ...], LibraryIndex]] = {}


@dataclass(frozen=True)
class Source:
    url: str
    # Its own choice, so only `label` tells a player who it is.
    name: str = field(default="", compare=False)
    is_server: bool = field(default=False, compare=False)

    @property
    def address(self) -> Address:
        return parse_address(self.url)

    @property
    def label(self) -> str:
        return self.url.partition("://")[2]

    def cached_index(self) -> LibraryIndex | None:
        with suppress(OSError, PackageError):
            status = (path := self._cache_file).stat()
            stamp = (status.st_ino, status.st_mtime_ns, status.st_size)
            if path not in _parsed or _parsed[path][0] != stamp:
                _parsed[path] = stamp, parse_index(path.read_bytes(), self.label)
            return _parsed[path][1]
        return None

    def games(self) -> list[LibraryGame]:
        """From the cache. Every server has the bundled games, so it does not offer those."""
        index, bundled = self.cached_index(), bundled_ids() if self.is_server else ()
        return [game for game in index.games if game.id not in bundled] if index else []

    def cache_age(self) -> float:
        """In seconds, and infinite if nothing is cached."""
        try:
            return abs(time.time() - self._cache_file.stat().st_mtime)
        except OSError:
            return float("inf")

    def refresh(self) -> LibraryIndex:
        """Asks for the index. A failure raises `ClientError`, and leaves the cache as it was."""
        try:
            index = fetch_index(self.address)
        except ClientError as error:
            # A server need not be a library.
            if not (self.is_server and error.status in (401, 403, 404)):
                raise
            index = LibraryIndex(games=[])
        self.cache(index)
        return index

    def cache(self, index: LibraryIndex) -> None:
        try:
            write_atomically(self._cache_file, index.model_dump_json().encode())
        except OSError as error:
            raise ClientError(
                f"The list of games could not be saved in {cache_folder()}: {error.strerror}.",
                ClientReason.STORAGE,
            ) from None

    def drop_cache(self) -> None:
        with suppress(OSError):
            remove_file(self._cache_file)

    def picture(self, file: LibraryFile) -> Path | None:
        """A stranger's cover or screenshot, still to be decoded. None if it cannot be had."""
        call = HttpRequest("GET", f"/{file.path}", max_bytes=MAX_COVER_BYTES)
        return cached_picture(file.sha256, lambda: self.send(call))

    def send(self, call: HttpRequest) -> bytes:
        return _send(self.address, call)

    @property
    def _cache_file(self) -> Path:
        return cache_folder() / "indexes" / f"{hash_of(self.url.encode())[:32]}.json"


def library_addresses(typed: str) -> list[Address]:
    """What a library's address, that of one of its pages or its link may mean, best first."""
    text = link.library if (link := parse_library_link(typed)) else typed
    text = text.strip().partition("#")[0].partition("?")[0]
    text = re.sub(r"/(index\.json|index\.html|games/[^/]+\.html)$", "", text)
    if not text:
        raise ClientError("Type the library's address.", ClientReason.BAD_ADDRESS)
    addresses = possible_addresses(text)
    # Plain HTTP beyond this network is used only if it is spelled out.
    return [each for each in addresses if len(addresses) == 1 or not each.needs_consent]


def fetch_index(address: Address) -> LibraryIndex:
    """Raises `ClientError`, whose status is 404 if there is no index."""
    headers = {"Cache-Control": "no-cache"}
    call = HttpRequest("GET", f"/{INDEX}", headers=headers, max_bytes=MAX_INDEX_BYTES)
    try:
        return parse_index(_send(address, call), address.label)
    except PackageError as error:
        raise ClientError(str(error), ClientReason.BAD_ANSWER) from None
    except TooLarge:
        raise ClientError(
            f"The {INDEX} of {address.label} is too large: over {MAX_INDEX_BYTES // MEGABYTE} MB.",
            ClientReason.BAD_ANSWER,
        ) from None
    except ClientError as error:
        if error.status != 404:
            raise
        message = f"{address.label} is not a library of games: it has no {INDEX}."
        raise ClientError(message, error.reason, error.status) from None


def _send(address: Address, call: HttpRequest) -> bytes:
    with closing(Transport(Endpoint(address))) as transport:
        return transport.send(call)
