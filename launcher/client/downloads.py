"""Game clients and covers, fetched once and kept by their hash."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from launcher.client import failures
from launcher.client.api import route
from launcher.client.errors import Cancelled, ClientError, Trouble
from launcher.client.identity import Identity
from launcher.client.transport import Call, Progress
from launcher.packages.cache import ClientCache
from launcher.packages.errors import PackageError
from launcher.packages.limits import MAX_CLIENT_BYTES, MAX_COVER_BYTES
from launcher.packages.names import is_hash
from launcher.protocol.games import GameInfo
from launcher.system.files import write_atomically
from launcher.system.folders import cache_folder

_IMAGE_SUFFIXES = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"": ".svg"}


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
        call = Call("GET", path, max_bytes=MAX_CLIENT_BYTES, progress=progress, cancel=cancel)
        try:
            cache = ClientCache(self._folder / "clients")
            with self._turn_to_fetch(client_hash or _digest(path.encode()), cancel) as draft:
                if client_hash and (found := cache.find(client_hash)):
                    return found
                draft.write_bytes(self._checked(call, client_hash))
                return cache.add(draft, client_hash)
        except PackageError as error:
            raise ClientError(f"This game cannot be used: {error}", Trouble.BAD_DOWNLOAD) from error
        except OSError as error:
            raise ClientError(
                f"The game could not be saved in {self._folder}: {error.strerror}.", Trouble.STORAGE
            ) from error

    def cover(self, game: GameInfo) -> Path | None:
        """None when there is none to be had: a catalog does without."""
        if not is_hash(game.cover_hash):
            return None
        stem = self._folder / "covers" / game.cover_hash
        call = Call("GET", route("games", game.id, "get_cover"), max_bytes=MAX_COVER_BYTES)
        try:
            with self._turn_to_fetch(game.cover_hash, None):
                for suffix in _IMAGE_SUFFIXES.values():
                    if stem.with_suffix(suffix).is_file():
                        return stem.with_suffix(suffix)
                image = self._checked(call, game.cover_hash)
                suffix = next(
                    end for start, end in _IMAGE_SUFFIXES.items() if image.startswith(start)
                )
                write_atomically(stem.with_suffix(suffix), image)
                return stem.with_suffix(suffix)
        except (ClientError, OSError):
            return None

    def _checked(self, call: Call, expected_hash: str) -> bytes:
        content = self._identity.send(call)
        if expected_hash and _digest(content) != expected_hash:
            raise ClientError(
                "The download was damaged on its way: it does not match its checksum. Try again.",
                Trouble.BAD_DOWNLOAD,
            )
        return content

    @contextmanager
    def _turn_to_fetch(self, name: str, cancel: threading.Event | None) -> Iterator[Path]:
        """Waits for any thread or launcher that is fetching the same, and lends a scratch file."""
        draft = self._folder / "downloads" / f"{name}.zip"
        draft.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(draft.with_suffix(".lock"))
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0.1)
            except Timeout:
                if cancel is not None and cancel.is_set():
                    raise Cancelled from None
        try:
            yield draft
        finally:
            draft.unlink(missing_ok=True)
            lock.release()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
