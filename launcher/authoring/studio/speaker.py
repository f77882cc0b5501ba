"""Plays the game's sounds, since its window can reach no audio device."""

import asyncio
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from launcher.system.rate_limit import RateLimit
from launcher.windowing.sounds import Sounds

_PUMP_SECONDS = 0.02
_PUMPS_PER_SOUND = 500


class Speaker:
    def __init__(self, volume: float) -> None:
        self._application = QCoreApplication.instance() or QCoreApplication([])
        self._sounds = Sounds(self._application)
        self._sounds.set_volume(volume, muted=False)
        self._limit = RateLimit(per_second=12, burst=12)
        self._pumps_left = 0

    def play(self, bundle: Path, name: str) -> None:
        if not self._limit.take():
            return
        self._sounds.play(bundle, name)
        was_pumping, self._pumps_left = self._pumps_left > 0, _PUMPS_PER_SOUND
        if not was_pumping:
            self._pump()

    def _pump(self) -> None:
        # This process runs asyncio's loop and not Qt's, which a sound needs while it loads.
        self._application.processEvents()
        self._pumps_left -= 1
        if self._pumps_left:
            asyncio.get_running_loop().call_later(_PUMP_SECONDS, self._pump)
