"""The binary messages that `canvas.js` reads: a header's length, the header in JSON, and data."""

import base64
import json
import struct

from launcher.protocol.stream import LONGEST_SIDE, MOST_PIXELS, MOST_TILES, Frame, Tile

_JPEG_START = b"\xff\xd8"
_BASELINE_SIZE = 0xFFC0
# Tables and notes, which may come before the size.
_BEFORE_SIZE = (0xFFE0, 0xFFE2, 0xFFDB, 0xFFC4)


def packet(kind: str, data: bytes = b"", **fields: object) -> bytes:
    header = json.dumps({"type": kind, **fields}, separators=(",", ":")).encode()
    return struct.pack("<I", len(header)) + header + data


def frame_packet(frame: Frame, number: int) -> bytes:
    """Raises `ValueError` for a frame that would cost a browser more than two screenfuls."""
    sides = frame.width, frame.height
    if not (0 < min(sides) <= max(sides) <= LONGEST_SIDE and sides[0] * sides[1] <= MOST_PIXELS):
        raise ValueError("The picture is too large.")
    area = sum(tile.width * tile.height for tile in frame.tiles)
    if len(frame.tiles) > MOST_TILES or area > 2 * frame.width * frame.height:
        raise ValueError("The frame has too many tiles.")
    pictures = [_jpeg_of(tile, frame) for tile in frame.tiles]
    return packet(
        "frame",
        b"".join(pictures),
        number=number,
        width=frame.width,
        height=frame.height,
        view=frame.view_number,
        sharp=frame.is_sharp,
        tiles=[
            (tile.x, tile.y, tile.width, tile.height, len(jpeg))
            for tile, jpeg in zip(frame.tiles, pictures, strict=True)
        ],
    )


def _jpeg_of(tile: Tile, frame: Frame) -> bytes:
    if not (0 <= tile.x <= frame.width - tile.width and 0 <= tile.y <= frame.height - tile.height):
        raise ValueError("The tile is outside the picture.")
    jpeg = base64.b64decode(tile.jpeg_base64, validate=True)
    width, height = _size_of(jpeg)
    if not (0 < width <= tile.width and 0 < height <= tile.height):
        raise ValueError("The tile's picture is larger than its place.")
    return jpeg


def _size_of(jpeg: bytes) -> tuple[int, int]:
    at = len(_JPEG_START)
    while jpeg.startswith(_JPEG_START) and at + 9 <= min(len(jpeg), 2**12):
        marker, length, height, width = struct.unpack_from(">HHxHH", jpeg, at)
        if marker == _BASELINE_SIZE:
            return width, height
        if marker not in _BEFORE_SIZE:
            break
        at += 2 + length
    raise ValueError("The tile is no plain JPEG picture.")
