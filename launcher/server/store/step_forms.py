"""The forms in which steps are stored: each as a line of text, or a game's lines packed as one.

Both give back exactly the JSON that went in, so nothing here depends on what a step holds.
"""

import base64
import io
import sys
from collections.abc import Iterable, Iterator

from launcher.server.model.steps import Step

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# No JSON begins like these. Each number is its format's version.
_STEP_MARK = "zstd1:"
_PACK_MARK = b"pack1:"
# Below this, compressing a step costs more than writing it.
_COMPRESS_FROM = 2000
_STEP_COMPRESSOR = zstd.ZstdCompressor(level=1)
# Lower levels make packs a third larger, and higher ones are only slower.
_PACK_OPTIONS: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 6,
    zstd.CompressionParameter.checksum_flag: 1,
}
_CHUNK_BYTES = 2**21

DAMAGE = (zstd.ZstdError, ValueError, EOFError)


def write_step(step: Step) -> str:
    """Text without tabs or line breaks, so that it also fits in a notice."""
    text = step.to_json()
    if len(text) < _COMPRESS_FROM:
        return text
    frame = _STEP_COMPRESSOR.compress(text.encode(), _STEP_COMPRESSOR.FLUSH_FRAME)
    return _STEP_MARK + base64.b64encode(frame).decode()


def read_step(text: str) -> Step:
    return Step.from_json(json_of(text))


def json_of(text: str) -> bytes:
    if text.startswith(_STEP_MARK):
        return zstd.decompress(base64.b64decode(text[len(_STEP_MARK) :]))
    return text.encode()


class PackWriter:
    """Setting one up costs as much as packing a short game, so it serves many."""

    def __init__(self) -> None:
        self._compressor = zstd.ZstdCompressor(options=_PACK_OPTIONS)

    def pack(self, steps: Iterable[bytes]) -> bytes:
        """Takes each step's JSON, and holds only a few at a time."""
        compressor, packed, chunk = self._compressor, [_PACK_MARK], bytearray()
        try:
            for step in steps:
                chunk += step
                chunk += b"\n"
                if len(chunk) > _CHUNK_BYTES:
                    packed.append(compressor.compress(chunk))
                    chunk.clear()
        finally:
            # Also after a failure, or the next pack would go on where this one stopped.
            packed.append(compressor.compress(chunk, compressor.FLUSH_FRAME))
        return b"".join(packed)


def unpack(pack: bytes) -> Iterator[bytes]:
    """Each step's JSON."""
    if not pack.startswith(_PACK_MARK):
        raise ValueError("This is not a pack of steps.")
    with zstd.ZstdFile(io.BytesIO(pack[len(_PACK_MARK) :])) as lines:
        for line in io.BufferedReader(lines, _CHUNK_BYTES // 8):
            yield line[:-1]
