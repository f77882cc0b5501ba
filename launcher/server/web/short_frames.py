"""The one kind of WebSocket frame that every move takes: a whole, short text (RFC 6455, 5.2).

The library's general parser would cost a tenth of a move. It still reads all other frames.
"""

from functools import lru_cache

from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_LENGTH_FOLLOWS = 126


def lone_text(data: bytes) -> bytes | None:
    """The text, if `data` is exactly one such frame from a client."""
    if len(data) < 8 or data[0] != _WHOLE_TEXT:
        return None
    length, start = data[1] - _MASKED, 6
    if length == _LENGTH_FOLLOWS:
        length, start = data[2] << 8 | data[3], 8
    elif length > _LENGTH_FOLLOWS:
        return None
    return (
        apply_mask(data[start:], data[start - 4 : start]) if len(data) == start + length else None
    )


def client_frame_length(payload_length: int) -> int:
    """With its heading and mask."""
    heading = 2 if payload_length < _LENGTH_FOLLOWS else 4 if payload_length < 2**16 else 10
    return heading + 4 + payload_length


@lru_cache(maxsize=4096)
def text_heading(length: int) -> bytes:
    """A server's frames are not masked, so all text frames of one length begin alike."""
    return Frame(Opcode.TEXT, bytes(length)).serialize(mask=False)[:-length]
