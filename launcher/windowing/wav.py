"""The samples in a WAV file. Python's `wave` refuses the float and extensible kinds."""

import struct
from dataclasses import dataclass

_INTEGERS, _FLOATS, _EXTENSIBLE = 1, 3, 0xFFFE
# Named as in `QAudioFormat.SampleFormat`.
_SAMPLE_FORMATS = {
    (_INTEGERS, 8): "UInt8",
    (_INTEGERS, 16): "Int16",
    (_INTEGERS, 32): "Int32",
    (_FLOATS, 32): "Float",
}


@dataclass(frozen=True)
class Clip:
    channels: int
    rate: int
    sample_format: str
    samples: bytes

    def silence(self, seconds: float) -> bytes:
        sample = {"UInt8": b"\x80", "Int16": bytes(2)}.get(self.sample_format, bytes(4))
        return sample * self.channels * round(seconds * self.rate)


def read_clip(content: bytes) -> Clip | None:
    """None unless it is uncompressed mono or stereo."""
    chunks: dict[bytes, bytes] = {}
    at = 12
    try:
        while b"data" not in chunks and len(chunks) < 50:
            name, size = struct.unpack_from("<4sI", content, at)
            if name in chunks:
                return None
            chunks[name] = content[at + 8 : at + 8 + size]
            at += 8 + size + size % 2
        kind, channels, rate, bits = struct.unpack_from("<HHI6xH", chunks[b"fmt "])
        if kind == _EXTENSIBLE:
            (kind,) = struct.unpack_from("<H", chunks[b"fmt "], 24)
        samples = chunks[b"data"]
        if (kind, bits) == (_INTEGERS, 24):
            samples, bits = _without_low_bytes(samples), 16
        clip = Clip(channels, rate, _SAMPLE_FORMATS[kind, bits], samples)
    except (struct.error, KeyError):
        return None
    return clip if channels in (1, 2) and 4000 <= rate <= 192_000 else None


def _without_low_bytes(samples: bytes) -> bytes:
    narrowed = bytearray(samples)
    del narrowed[::3]
    return bytes(narrowed)
