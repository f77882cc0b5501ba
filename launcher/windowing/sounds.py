"""Plays games' sounds in the launcher, since a game window can reach no audio device."""

import logging
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QLoggingCategory, QObject, QTimer

from launcher.windowing.sound_files import sound_in

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioSink

_log = logging.getLogger(__name__)

_MAX_AT_ONCE = 16
# A device may lose the first moment of a new stream.
_LEAD_IN_SECONDS = 0.03
# For the device to play what it has buffered.
_LINGER_MS = 600
_QUIET_RULE = "qt.multimedia*=false"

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


class Sounds(QObject):
    """Not with QSoundEffect: in Qt 6.12 it now and then frees a socket notifier on the audio
    thread, after which the event loop spins for ever."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._volume = 1.0
        self._playing: list[QAudioSink] = []

    def set_volume(self, volume: float, muted: bool) -> None:
        self._volume = 0.0 if muted else max(0.0, min(1.0, volume))
        for sink in self._playing:
            sink.setVolume(self._volume)

    def play(self, bundle: Path, name: str) -> None:
        if self._volume == 0 or len(self._playing) >= _MAX_AT_ONCE:
            return
        clip = _clip_at(sound_in(bundle, name))
        if clip is None:
            _log.info("The game asked for %r, which is not a small WAV file of its own", name[:200])
        elif sink := self._create_sink(clip):
            source = QBuffer(sink)
            source.setData(clip.silence(_LEAD_IN_SECONDS) + clip.samples)
            source.open(QBuffer.OpenModeFlag.ReadOnly)
            self._playing.append(sink)
            sink.setVolume(self._volume)
            sink.start(source)
            lasts_ms = sink.format().durationForBytes(source.size()) // 1000
            QTimer.singleShot(lasts_ms + _LINGER_MS, self, lambda: self._release(sink))

    def _release(self, sink: "QAudioSink") -> None:
        self._playing.remove(sink)
        sink.reset()
        sink.deleteLater()

    def _create_sink(self, clip: Clip) -> "QAudioSink | None":
        # Having no sound is no fault, but Qt's search for it is loud.
        QLoggingCategory.setFilterRules(f"{_QUIET_RULE}\ndefault.warning=false")
        try:
            from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices

            device = QMediaDevices.defaultAudioOutput()
        except ImportError:
            return None
        finally:
            QLoggingCategory.setFilterRules(_QUIET_RULE)
        shape = QAudioFormat()
        shape.setChannelCount(clip.channels)
        shape.setSampleRate(clip.rate)
        shape.setSampleFormat(QAudioFormat.SampleFormat[clip.sample_format])
        return None if device.isNull() else QAudioSink(device, shape, self)


def _clip_at(path: Path | None) -> Clip | None:
    try:
        return read_clip(path.read_bytes()) if path else None
    except OSError:
        return None
