"""Plays games' sounds in the launcher, since a game window can reach no audio device."""

import logging
import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from launcher.system.spelling import as_spelled_on_disk

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_log = logging.getLogger(__name__)

_MAX_BYTES = 4 * 2**20
_MAX_KEPT = 24
_QUIET_RULE = "qt.multimedia*=false"


def sound_in(bundle: Path, name: str) -> Path | None:
    """The small WAV file of the bundle that `name` means, if there is one."""
    try:
        # By text first: on Windows, merely resolving a path can reach out to another machine.
        path = as_spelled_on_disk(bundle, Path(os.path.normpath(bundle / name)))
        if not (path.is_relative_to(bundle) and path.resolve().is_relative_to(bundle.resolve())):
            return None
        if not path.is_file() or path.stat().st_size > _MAX_BYTES:
            return None
        with path.open("rb") as sound:
            header = sound.read(12)
        return path if (header[:4], header[8:]) == (b"RIFF", b"WAVE") else None
    except (OSError, ValueError, RuntimeError):
        return None


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._volume = 1.0
        self._effects: dict[Path, QSoundEffect] = {}

    def set_volume(self, volume: float, muted: bool) -> None:
        self._volume = 0.0 if muted else max(0.0, min(1.0, volume))
        for effect in self._effects.values():
            effect.setVolume(self._volume)

    def play(self, bundle: Path, name: str) -> None:
        path = sound_in(bundle, name)
        if path is None:
            _log.info("The game asked for %r, which is not a small WAV file of its own", name[:200])
        elif self._volume > 0 and (effect := self._effect_for(path)):
            effect.setVolume(self._volume)
            effect.play()

    def _effect_for(self, path: Path) -> "QSoundEffect | None":
        if path not in self._effects:
            if (effect := self._create_effect()) is None:
                return None
            effect.setSource(QUrl.fromLocalFile(path))
            if len(self._effects) >= _MAX_KEPT:
                self._effects.pop(next(iter(self._effects))).deleteLater()
            self._effects[path] = effect
        return self._effects[path]

    def _create_effect(self) -> "QSoundEffect | None":
        # Having no sound is no fault, but Qt's search for it is loud.
        QLoggingCategory.setFilterRules(f"{_QUIET_RULE}\ndefault.warning=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            return None if QMediaDevices.defaultAudioOutput().isNull() else QSoundEffect(self)
        except ImportError:
            return None
        finally:
            QLoggingCategory.setFilterRules(_QUIET_RULE)
