"""A seat's real process, with what `canvas.js` does for a browser done here in Python."""

import asyncio
import json
import struct
import time

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter

from launcher.phones.seat_process import SeatProcess
from launcher.protocol.table import GameFrame
from launcher.protocol.window import Show


def unpack(message):
    (length,) = struct.unpack_from("<I", message)
    return json.loads(message[4 : 4 + length]), message[4 + length :]


def showing(state, **look):
    body = json.dumps({"state": state, "is_terminal": False})
    return Show(game=GameFrame(state, body, 0), **look)


class StreamedSeat:
    def __init__(self, width=390, height=700):
        self.moves, self.notices, self.endings, self.packets = [], [], [], []
        self.picture = QImage()
        self.screen = {"width": width, "height": height, "ratio": 2, "touch": True}
        self.answers = True
        self._news = asyncio.Event()
        self.seat = SeatProcess(*map(self._noting, (self.moves, self.notices, self.endings)))

    def connect(self):
        self.seat.attach(self._receive)

    def say(self, kind, **fields):
        self.seat.take(json.dumps({"type": kind, **fields}))

    def resize(self, **changes):
        self.screen |= changes
        self.say("Screen", **self.screen)

    def point(self, action, x, y, finger=True):
        now = round(time.monotonic() * 1000)
        self.say("Pointer", action=action, x=x, y=y, button=0, finger=finger, milliseconds=now)

    def tap(self, x, y):
        self.point("down", x, y)
        self.point("up", x, y)

    def press(self, name, control=False):
        for is_down in (True, False):
            self.say("Key", name=name, is_down=is_down, shift=False, control=control, alt=False)

    def received(self, kind):
        return [header for header, _ in self.packets if header["type"] == kind]

    def shows(self, colour, x, y):
        """Whether the picture is near to this (red, green, blue) at a place of the page."""
        ratio = self.picture.width() / self.screen["width"]
        if not self.picture.valid(round(x * ratio), round(y * ratio)):
            return False
        found = self.picture.pixelColor(round(x * ratio), round(y * ratio)).getRgb()
        return all(abs(one - other) < 24 for one, other in zip(found, colour, strict=False))

    async def until(self, condition):
        async def watch():
            while not (found := condition()):
                self._news.clear()
                await self._news.wait()
            return found

        return await asyncio.wait_for(watch(), 60)

    async def next_move(self):
        await self.until(lambda: self.moves)
        return self.moves.pop(0).move

    def _noting(self, notes):
        return lambda news: (notes.append(news), self._news.set())

    def _receive(self, message):
        header, data = unpack(message)
        self._noting(self.packets)((header, data))
        later = asyncio.get_running_loop().call_soon
        if header["type"] == "hello":
            later(self.resize)
        elif header["type"] == "frame":
            self._draw(header, data)
            if self.answers:
                later(lambda: self.say("Drawn", number=header["number"]))

    def _draw(self, frame, data):
        if (self.picture.width(), self.picture.height()) != (frame["width"], frame["height"]):
            self.picture = QImage(frame["width"], frame["height"], QImage.Format.Format_RGB32)
            self.picture.fill(0)
        with QPainter(self.picture) as painter:
            for *place, length in frame["tiles"]:
                painter.drawImage(QRect(*place), QImage.fromData(data[:length]))
                data = data[length:]
