"""Strangers' covers and screenshots, fetched as they come into view and kept as our own PNGs."""

import hashlib
import os
import queue
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal, Slot

from launcher.client.errors import ClientError
from launcher.client.servers.connection import Connection
from launcher.client.storage.cache import COVERS, PICTURES, claim
from launcher.desktop.background import Tasks
from launcher.packages.errors import PackageError
from launcher.packages.names import hash_of, is_hash
from launcher.protocol.games import GameInfo
from launcher.system.files import write_atomically
from launcher.system.folders import BUNDLED_GAMES, cache_folder
from launcher.windowing.pictures import PicturePress

# The bytes of a game's picture, from the game's key and the picture's hash. It blocks.
Fetch = Callable[[str, str], bytes | None]

# Starting the process costs as much as a dozen pictures, so it outlasts a pause in scrolling.
_IDLE_SECONDS = 3
_ON_DISK = ""


class CoverPress(PicturePress):
    def redraw(self, image: bytes) -> Path | None:
        """None if it is no PNG, JPEG or self-contained SVG, or cannot be had for another reason."""
        path = _redrawn(hashlib.sha256(image).hexdigest())
        with suppress(OSError):
            if not path.is_file():
                write_atomically(path, self.png_of(image))
            # An empty file remembers an image that cannot be read.
            return path if path.stat().st_size else None
        return None


class Pictures(QObject):
    """Gives out `picture:` addresses, which Cover.qml exchanges for files while it shows them.

    A stranger's image is never decoded here: QML gets a PNG that we drew from it.
    """

    # The address, and the file's URL. That is empty if there is no picture to be had.
    arrived = Signal(str, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # By hash. Our own pictures are trusted, whoever lists the game.
        self._urls = {
            hash_of(path.read_bytes()): _url(path) for path in BUNDLED_GAMES.glob("*/cover.*")
        }
        self._sources: dict[str, Fetch] = {}
        # By server and hash, since an address may outlast the version that it was made for.
        self._served: dict[tuple[str, str], tuple[Connection, GameInfo]] = {}
        self._shown: Counter[str] = Counter()
        self._waiting: set[str] = set()
        # A slow source must not hold up the others' pictures, or those on the disk.
        self._queues: dict[str, queue.SimpleQueue[str]] = {}
        self._tasks = Tasks(self)

    def add_source(self, source: str, fetch: Fetch) -> None:
        self._sources[source] = fetch

    def address(self, source: str, game_key: str, picture_hash: str) -> str:
        if not is_hash(picture_hash):
            return ""
        return self._urls.get(picture_hash) or f"picture:{picture_hash}\n{source}\n{game_key}"

    def address_at(self, connection: Connection, game: GameInfo, picture_hash: str) -> str:
        """For the cover or a screenshot of a game that a server or a host lists."""
        if not connection.is_local:
            self._served[connection.key, picture_hash] = connection, game
            self.add_source(connection.key, partial(self._download, connection.key))
        return self.address(connection.key, game.id, picture_hash)

    @Slot(str, result=str)
    def want(self, address: str) -> str:
        """The file's URL if it is here already. Otherwise `arrived` follows."""
        picture_hash = _parts(address)[0]
        self._shown[address] += 1
        if picture_hash not in self._urls and address not in self._waiting:
            self._waiting.add(address)
            self._queue(address)
        return self._urls.get(picture_hash, "")

    @Slot(str)
    def release(self, address: str) -> None:
        self._shown -= Counter([address])

    def _queue(self, address: str) -> None:
        picture_hash, source, _ = _parts(address)
        if os.access(_redrawn(picture_hash), os.R_OK):
            source = _ON_DISK
        is_idle = source not in self._queues
        self._queues.setdefault(source, queue.SimpleQueue()).put(address)
        if is_idle:
            self._work_on(source)

    def _work_on(self, source: str) -> None:
        waiting, deliver = self._queues[source], self._tasks.relay(self._fetched)

        def work() -> None:
            with CoverPress() as press, suppress(queue.Empty):
                while address := waiting.get(timeout=_IDLE_SECONDS):
                    # It may have been scrolled past since.
                    deliver(
                        (address, self._fetch(press, address) if self._shown[address] else None)
                    )

        def stopped(_: object) -> None:
            if waiting.empty():
                del self._queues[source]
            else:
                self._work_on(source)

        self._tasks.run(work, stopped, stopped)

    def _fetch(self, press: CoverPress, address: str) -> str:
        picture_hash, source, game_key = _parts(address)
        claim(COVERS, picture_hash)
        path = _redrawn(picture_hash)
        with suppress(ClientError, PackageError, OSError):
            if not path.is_file() and (image := self._sources[source](game_key, picture_hash)):
                press.redraw(image)
            if path.stat().st_size:
                return _url(path)
        return ""

    def _download(self, server_key: str, _game_id: str, picture_hash: str) -> bytes | None:
        connection, game = self._served[server_key, picture_hash]
        if picture_hash == game.cover_hash:
            path = connection.fetch_cover(game)
        else:
            path = connection.fetch_screenshot(game, game.screenshot_hashes.index(picture_hash))
        return path.read_bytes() if path else None

    def _fetched(self, outcome: tuple[str, str | None]) -> None:
        address, url = outcome
        if url is None and self._shown[address]:
            self._queue(address)
            return
        self._waiting.discard(address)
        if url:
            self._urls[_parts(address)[0]] = url
        self.arrived.emit(address, url or "")


def _parts(address: str) -> list[str]:
    return address.removeprefix("picture:").split("\n", 2)


def _redrawn(picture_hash: str) -> Path:
    return cache_folder() / PICTURES / f"{picture_hash}.png"


def _url(path: Path) -> str:
    return QUrl.fromLocalFile(path).toString()
