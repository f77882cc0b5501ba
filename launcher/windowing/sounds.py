"""Plays games' sounds in the launcher, since a game window can reach no audio device."""

import logging
import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QLoggingCategory, QObject, QTimer

from launcher.system.spelling import as_spelled_on_disk
from launcher.windowing.wav import Clip, read_clip

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioSink

_log = logging.getLogger(__name__)

MAX_SOUND_BYTES = 4 * 2**20
_MAX_AT_ONCE = 16
# A device may lose the first moment of a new stream.
_LEAD_IN_SECONDS = 0.03
# For the device to play what it has buffered.
_LINGER_MS = 600
_QUIET_RULE = "qt.multimedia*=false"


def is_wav(start: bytes) -> bool:
    return (start[:4], start[8:12]) == (b"RIFF", b"WAVE")


def sound_in(bundle: Path, name: str) -> Path | None:
    """The small WAV file of the bundle that `name` means, if there is one."""
    try:
        # By text first: on Windows, merely resolving a path can reach out to another machine.
        path = as_spelled_on_disk(bundle, Path(os.path.normpath(bundle / name)))
        if not (path.is_relative_to(bundle) and path.resolve().is_relative_to(bundle.resolve())):
            return None
        if not path.is_file() or path.stat().st_size > MAX_SOUND_BYTES:
            return None
        with path.open("rb") as sound:
            return path if is_wav(sound.read(12)) else None
    except (OSError, ValueError, RuntimeError):
        return None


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
