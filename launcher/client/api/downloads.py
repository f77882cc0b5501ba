"""Game clients and pictures, fetched once and kept by their hash."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from launcher.client.account.identity import Identity
from launcher.client.api.routes import route
from launcher.client.errors import Cancelled, ClientError, ClientReason
from launcher.client.http import failures
from launcher.client.http.transport import HttpRequest, Progress
from launcher.client.storage.cache import CLIENTS, COVERS, claim
from launcher.packages.errors import PackageError
from launcher.packages.layout import PICTURE_SUFFIXES, picture_suffix
from launcher.packages.limits import MAX_CLIENT_BYTES, MAX_COVER_BYTES
from launcher.packages.names import hash_of, is_hash
from launcher.packages.store import ClientCache
from launcher.protocol.games import GameInfo
from launcher.system.files import write_atomically
from launcher.system.folders import cache_folder


class Downloads:
    def __init__(self, identity: Identity) -> None:
        self._identity = identity
        # Taken now, since tests run several launchers' homes in one process.
        self._clients = cache_folder() / CLIENTS

    def client(
        self,
        game_id: str,
        client_hash: str,
        progress: Progress | None,
        cancel: threading.Event | None,
    ) -> Path:
        if client_hash and not is_hash(client_hash):
            raise failures.nonsense(self._identity.transport.place.label)
        path = (
            route("clients", client_hash) if client_hash else route("games", game_id, "get_client")
        )
        call = HttpRequest(
            "GET", path, max_bytes=MAX_CLIENT_BYTES, progress=progress, cancel=cancel
        )
        try:
            cache = ClientCache(_made(self._clients))
            with _turn_to_fetch(client_hash or hash_of(path.encode()), cancel):
                if client_hash:
                    claim(CLIENTS, client_hash)
                    return cache.find(client_hash) or cache.add(
                        _checked(self._identity.send(call), client_hash)
                    )
                client_zip = self._identity.send(call)
                claim(CLIENTS, hash_of(client_zip))
                return cache.add(client_zip)
        except PackageError as error:
            if isinstance(error.__cause__, OSError):
                raise _not_saved(error.__cause__) from error
            raise ClientError(
                f"This game cannot be used: {error}", ClientReason.BAD_DOWNLOAD
            ) from error
        except OSError as error:
            raise _not_saved(error) from error

    def cover(self, game: GameInfo) -> Path | None:
        return self._picture(game.cover_hash, route("games", game.id, "get_cover"))

    def screenshot(self, game: GameInfo, number: int) -> Path | None:
        path = route("games", game.id, "screenshots", str(number))
        return self._picture(game.screenshot_hashes[number], path)

    def _picture(self, picture_hash: str, path: str) -> Path | None:
        call = HttpRequest("GET", path, max_bytes=MAX_COVER_BYTES)
        return cached_picture(picture_hash, lambda: self._identity.send(call))


def cached_picture(picture_hash: str, download: Callable[[], bytes]) -> Path | None:
    """None when there is none to be had: a catalog does without."""
    if not is_hash(picture_hash):
        return None
    try:
        stem = _made(cache_folder() / COVERS) / picture_hash
        claim(COVERS, picture_hash)
        with _turn_to_fetch(picture_hash, None):
            for path in map(stem.with_suffix, PICTURE_SUFFIXES.values()):
                with suppress(OSError):
                    if hash_of(path.read_bytes()) == picture_hash:
                        return path
            image = _checked(download(), picture_hash)
            write_atomically(path := stem.with_suffix(picture_suffix(image)), image)
            return path
    except (ClientError, OSError):
        return None


def _checked(content: bytes, expected_hash: str) -> bytes:
    if hash_of(content) != expected_hash:
        raise ClientError(
            "The download was damaged on its way: it does not match its checksum. Try again.",
            ClientReason.BAD_DOWNLOAD,
        )
    return content


def _not_saved(error: OSError) -> ClientError:
    return ClientError(
        f"The game could not be saved in {cache_folder()}: {error.strerror}.",
        ClientReason.STORAGE,
    )


def _made(folder: Path) -> Path:
    if folder.is_file():
        folder.unlink(missing_ok=True)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def _turn_to_fetch(name: str, cancel: threading.Event | None) -> Iterator[None]:
    """Waits for any thread or launcher that is fetching the same."""
    lock = FileLock(_made(cache_folder() / "downloads") / f"{name}.lock")
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.1)
        except Timeout:
            if cancel is not None and cancel.is_set():
                raise Cancelled from None
    try:
        yield
    finally:
        lock.release()
