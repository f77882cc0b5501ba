"""Game clients and covers, fetched once and kept by their hash."""

import threading
from collections.abc import Iterator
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
        self._folder = cache_folder()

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
            cache = ClientCache(self._subfolder(CLIENTS))
            with self._turn_to_fetch(client_hash or hash_of(path.encode()), cancel):
                if client_hash:
                    claim(CLIENTS, client_hash)
                    return cache.find(client_hash) or cache.add(self._checked(call, client_hash))
                client_zip = self._identity.send(call)
                claim(CLIENTS, hash_of(client_zip))
                return cache.add(client_zip)
        except PackageError as error:
            if isinstance(error.__cause__, OSError):
                raise self._not_saved(error.__cause__) from error
            raise ClientError(
                f"This game cannot be used: {error}", ClientReason.BAD_DOWNLOAD
            ) from error
        except OSError as error:
            raise self._not_saved(error) from error

    def cover(self, game: GameInfo) -> Path | None:
        """None when there is none to be had: a catalog does without."""
        if not is_hash(game.cover_hash):
            return None
        call = HttpRequest("GET", route("games", game.id, "get_cover"), max_bytes=MAX_COVER_BYTES)
        try:
            stem = self._subfolder(COVERS) / game.cover_hash
            claim(COVERS, game.cover_hash)
            with self._turn_to_fetch(game.cover_hash, None):
                for path in map(stem.with_suffix, PICTURE_SUFFIXES.values()):
                    with suppress(OSError):
                        if hash_of(path.read_bytes()) == game.cover_hash:
                            return path
                image = self._checked(call, game.cover_hash)
                suffix = picture_suffix(image)
                write_atomically(stem.with_suffix(suffix), image)
                return stem.with_suffix(suffix)
        except (ClientError, OSError):
            return None

    def _checked(self, call: HttpRequest, expected_hash: str) -> bytes:
        content = self._identity.send(call)
        if hash_of(content) != expected_hash:
            raise ClientError(
                "The download was damaged on its way: it does not match its checksum. Try again.",
                ClientReason.BAD_DOWNLOAD,
            )
        return content

    def _not_saved(self, error: OSError) -> ClientError:
        return ClientError(
            f"The game could not be saved in {self._folder}: {error.strerror}.",
            ClientReason.STORAGE,
        )

    def _subfolder(self, name: str) -> Path:
        folder = self._folder / name
        if folder.is_file():
            folder.unlink(missing_ok=True)
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    @contextmanager
    def _turn_to_fetch(self, name: str, cancel: threading.Event | None) -> Iterator[None]:
        """Waits for any thread or launcher that is fetching the same."""
        lock = FileLock(self._subfolder("downloads") / f"{name}.lock")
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
