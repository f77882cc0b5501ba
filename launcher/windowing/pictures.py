"""Strangers' pictures, decoded in a confined process and written again as files of our own."""

import atexit
import base64
import queue
import threading
from typing import Self

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from launcher.protocol.covers import LONGEST_SIDE, Decode, Pixels, decode_pixels
from launcher.protocol.window import Pong
from launcher.system.display import NO_DISPLAY
from launcher.windowing.process import WatchedProcess

_MAX_LINE_BYTES = 6 * LONGEST_SIDE**2
# The watch over the process ends a hang sooner.
_MAX_SECONDS = 120
# At exit PySide deletes every QObject, even a buffer that another thread is writing to. Registered
# later, this runs earlier: it waits for the picture in hand, and lets no other begin.
_WRITING = threading.Lock()
atexit.register(_WRITING.acquire)


class PicturePress:
    """For one thread, which it blocks. The process starts when first needed."""

    def __init__(self) -> None:
        self.process: WatchedProcess[Pixels | Pong] | None = None
        self._heard: queue.SimpleQueue[object] = queue.SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._stop()

    def png_of(self, image: bytes) -> bytes:
        """Empty if it is no PNG, JPEG or self-contained SVG. `OSError` if the process fails."""
        try:
            return _as_png(self._decode(image))
        except (OSError, ValueError, queue.Empty) as cause:
            self._stop()
            raise ChildProcessError("the process that reads pictures failed") from cause

    def _decode(self, image: bytes) -> Pixels:
        if self.process is None:
            self._heard = queue.SimpleQueue()
            self.process = WatchedProcess("covers", decode_pixels, NO_DISPLAY, _MAX_LINE_BYTES)
            self.process.listen(self._heard.put, self._heard.put)
        self.process.send(Decode(base64.b64encode(image).decode()))
        if not isinstance(answer := self._heard.get(timeout=_MAX_SECONDS), Pixels):
            raise ChildProcessError(answer)
        return answer

    def _stop(self) -> None:
        if self.process:
            self.process.stop()
        self.process = None


def _as_png(pixels: Pixels) -> bytes:
    width, height, rgba = pixels.width, pixels.height, base64.b64decode(pixels.rgba_base64)
    fits = all(0 < side <= LONGEST_SIDE for side in (width, height))
    if not fits or len(rgba) != 4 * width * height:
        return b""
    with _WRITING:
        return _write_png(rgba, width, height)


def _write_png(rgba: bytes, width: int, height: int) -> bytes:
    png = QBuffer()
    QImage(rgba, width, height, QImage.Format.Format_RGBA8888).save(png, "PNG")  # type: ignore[call-overload]
    return bytes(png.data().data())
