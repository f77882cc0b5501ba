"""The process that tries things out, for the probe and for `cavoke doctor`."""

import sys

from PySide6.QtCore import QCoreApplication

from launcher.game_window.attempts import attempt
from launcher.protocol.lines import encode
from launcher.protocol.probe import Targets
from launcher.sandbox.lifetime import end_at_once


def main(arguments: list[str]) -> int:
    if arguments == ["sound"]:
        answer = _sound_device().encode()
    else:
        role, game, outside, port = arguments
        answer = encode(attempt(Targets(game, outside, int(port)), is_control=role == "control"))
    sys.stdout.buffer.write(answer)
    sys.stdout.flush()
    end_at_once()


def _sound_device() -> str:
    """Unconfined, as it is the launcher that plays a game's sounds."""
    from PySide6.QtMultimedia import QMediaDevices

    QCoreApplication([])
    return QMediaDevices.defaultAudioOutput().description()
