"""Finds what has changed in a picture, and makes JPEG tiles of it.

What moves is sent as a draft, with a quarter of the pixels, and sent again sharp once it rests.
"""

import base64
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise

from PySide6.QtCore import QBuffer, QRect, Qt
from PySide6.QtGui import QImage, QImageWriter

from launcher.protocol.stream import MOST_TILES, Tile

REST_SECONDS = 0.15
_LONGEST_DRAFT_SECONDS = 1.0
_CELL = 32
_PIXEL_BYTES = 4
# Of the two formats that draw fastest, this one also compares fastest.
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_DRAFT_QUALITY = 45
_SHARP_QUALITY = 70
# A picture of one pixel for each of the page's shows a JPEG's faults more.
_COARSE_SCREEN_QUALITY = 88
# Each tile costs a header, so a few unchanged cells between changed ones are sent too.
_WASTE_CELLS = 6
# So little is sent sharp at once.
_FEW_CELLS = 24

# A row and a column.
_Cell = tuple[int, int]


class Picture:
    """Draw on `image`, and then ask for `changes`. At first, everything has changed."""

    def __init__(self, width: int, height: int, ratio: float) -> None:
        self._line = width * _PIXEL_BYTES
        self._pixels = bytearray(self._line * height)
        self._sent = bytearray(len(self._pixels))
        self._is_fine = ratio >= 2
        self.image = QImage(self._pixels, width, height, self._line, _FORMAT)
        self.image.setDevicePixelRatio(ratio)
        self._is_unsent = True
        # When each cell that the browser has only as a draft last changed.
        self._drafts: dict[_Cell, float] = {}

    @property
    def is_sharp(self) -> bool:
        return not self._drafts

    def forget_sent(self) -> None:
        self._is_unsent = True

    def changes(self, now: float) -> list[Tile]:
        if self._is_unsent:
            self._is_unsent = False
            self._sent[:] = self._pixels
            self._drafts.clear()
            return [self._tile(self.image.rect(), is_draft=False)]
        areas = _areas(set(self._take_changed_cells()))
        if _count(areas) <= _FEW_CELLS:
            return self._sharp(areas)
        self._drafts.update({cell: now for area in areas for cell in _cells_in(area)})
        return [self._tile(self._place(area), is_draft=True) for area in areas]

    def rested(self, now: float) -> list[Tile]:
        """Sharp tiles for all the drafts if none has changed lately, or else for the old ones."""
        if not self._drafts:
            return []
        is_still = now - max(self._drafts.values()) >= REST_SECONDS
        if not is_still and now - min(self._drafts.values()) < _LONGEST_DRAFT_SECONDS:
            return []
        rested = {cell for cell, at in self._drafts.items() if now - at >= REST_SECONDS}
        return self._sharp(_areas(rested))

    def _sharp(self, areas: list[QRect]) -> list[Tile]:
        for area in areas:
            for cell in _cells_in(area):
                self._drafts.pop(cell, None)
        return [self._tile(self._place(area), is_draft=False) for area in areas]

    def _take_changed_cells(self) -> Iterator[_Cell]:
        pixels, band = memoryview(self._pixels), _CELL * self._line
        for row, start in enumerate(range(0, len(pixels), band)):
            # Unlike `==` on a view, this compares at the speed of memory.
            if self._sent.startswith(pixels[start : start + band], start):
                continue
            for column in range(-(-self.image.width() // _CELL)):
                place = self._place(QRect(column, row, 1, 1))
                if self._part(self._pixels, place) != self._part(self._sent, place):
                    yield row, column
            self._sent[start : start + band] = pixels[start : start + band]

    def _place(self, area: QRect) -> QRect:
        x, y, width, height = (_CELL * n for n in (area.x(), area.y(), area.width(), area.height()))
        return QRect(x, y, width, height) & self.image.rect()

    def _part(self, pixels: bytearray, place: QRect) -> QImage:
        start = place.y() * self._line + place.x() * _PIXEL_BYTES
        part = memoryview(pixels)[start:]
        return QImage(part, place.width(), place.height(), self._line, _FORMAT)

    def _tile(self, place: QRect, *, is_draft: bool) -> Tile:
        part = self._part(self._sent, place)
        # The window is opaque, and the writer takes this format as it is.
        part.reinterpretAsFormat(QImage.Format.Format_RGB32)
        if is_draft and self._is_fine:
            half = max(1, part.width() // 2), max(1, part.height() // 2)
            stretch = Qt.AspectRatioMode.IgnoreAspectRatio
            part = part.scaled(*half, stretch, Qt.TransformationMode.SmoothTransformation)
        sharp_quality = _SHARP_QUALITY if self._is_fine else _COARSE_SCREEN_QUALITY
        buffer = QBuffer()
        writer = QImageWriter(buffer, b"jpeg")
        writer.setQuality(_DRAFT_QUALITY if is_draft else sharp_quality)
        writer.setOptimizedWrite(True)
        writer.write(part)
        jpeg = base64.b64encode(buffer.data().data()).decode()
        return Tile(place.x(), place.y(), place.width(), place.height(), jpeg)


def _cells_in(area: QRect) -> Iterator[_Cell]:
    for row in range(area.top(), area.bottom() + 1):
        for column in range(area.left(), area.right() + 1):
            yield row, column


def _areas(cells: set[_Cell]) -> list[QRect]:
    """A few rectangles of cells that cover these, and do not overlap."""
    rows: dict[int, list[QRect]] = {}
    for row, column in sorted(cells):
        runs = rows.setdefault(row, [])
        if runs and column - runs[-1].right() <= _WASTE_CELLS:
            runs[-1].setRight(column)
        else:
            runs.append(QRect(column, row, 1, 1))
    areas: list[QRect] = []
    for row, runs in rows.items():
        above = [area for area in areas if area.bottom() == row - 1]
        if len(above) == len(runs) and _may_join(above, runs):
            areas[-len(runs) :] = map(QRect.united, above, runs)
        else:
            areas += runs
    return areas if len(areas) <= MOST_TILES // 2 else [reduce(QRect.united, areas)]


def _may_join(above: list[QRect], runs: list[QRect]) -> bool:
    joined = [area | run for area, run in zip(above, runs, strict=True)]
    waste = _count(joined) - _count(above) - _count(runs)
    return waste <= _WASTE_CELLS and all(a.right() < b.left() for a, b in pairwise(joined))


def _count(areas: list[QRect]) -> int:
    return sum(area.width() * area.height() for area in areas)
