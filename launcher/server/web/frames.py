"""From a WebSocket's bytes to whole messages.

A move comes as one short text frame (RFC 6455, 5.2), which is read here, because the library's
general parser would be a twentieth of the move's cost. The library reads everything else.
"""

from collections.abc import Sequence
from functools import lru_cache

from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request
from websockets.server import ServerProtocol

_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)
_WHOLE_TEXT = 0x81
_MASKED = 0x80
_LENGTH_FOLLOWS = 126


class MessageReader:
    __slots__ = ("_most_bytes", "_parts", "_protocol", "_unparsed")

    def __init__(self, protocol: ServerProtocol, most_bytes: int) -> None:
        self._protocol = protocol
        self._most_bytes = most_bytes
        # Of a message that comes in several frames, and None between messages.
        self._parts: bytearray | None = None
        # What the library has been given and has not yet made into a frame.
        self._unparsed = 0

    def feed(self, data: bytes) -> Sequence[bytes | Request]:
        """The opening request must come first and by itself, as uvicorn hands it over."""
        is_between_messages = not self._unparsed and self._parts is None
        if is_between_messages and len(data) <= self._most_bytes and (text := _lone_text(data)):
            return (text,)
        self._protocol.receive_data(data)
        self._unparsed += len(data)
        found: list[bytes | Request] = []
        for event in self._protocol.events_received():
            if isinstance(event, Request):
                self._unparsed = 0
                found.append(event)
            elif isinstance(event, Frame):
                self._unparsed -= _length_as_sent(len(event.data))
                if event.opcode in _DATA:
                    parts = self._parts or bytearray()
                    parts += event.data
                    self._parts = None if event.fin else parts
                    if event.fin:
                        found.append(bytes(parts))
        return found


@lru_cache(maxsize=4096)
def text_heading(length: int) -> bytes:
    """A server's frames are not masked, so all text frames of one length begin alike."""
    return Frame(Opcode.TEXT, bytes(length)).serialize(mask=False)[:-length]


def _lone_text(data: bytes) -> bytes | None:
    if len(data) < 8 or data[0] != _WHOLE_TEXT:
        return None
    length, start = data[1] - _MASKED, 6
    if length == _LENGTH_FOLLOWS:
        length, start = data[2] << 8 | data[3], 8
    elif length > _LENGTH_FOLLOWS:
        return None
    if len(data) != start + length:
        return None
    return apply_mask(data[start:], data[start - 4 : start])


def _length_as_sent(payload_length: int) -> int:
    heading = 2 if payload_length < _LENGTH_FOLLOWS else 4 if payload_length < 2**16 else 10
    return heading + 4 + payload_length
