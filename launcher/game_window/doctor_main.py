"""Answers `cavoke doctor` from a process that is started as a game's window is."""

import json
import os
import socket
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtQuick import QQuickWindow

from launcher.game_window.application import start_confined
from launcher.game_window.clipboard import guard_clipboard
from launcher.game_window.url_opening import refuse_all_urls


def main(arguments: list[str]) -> int:
    answer = _sound_device() if arguments[0] == "sound" else _window(Path(arguments[1]))
    print(json.dumps(answer), flush=True)
    os._exit(0)


def _sound_device() -> str:
    """Unconfined, as it is the launcher that plays a game's sounds."""
    from PySide6.QtMultimedia import QMediaDevices

    QCoreApplication([])
    return QMediaDevices.defaultAudioOutput().description()


def _window(canary: Path) -> dict[str, object]:
    app = start_confined()
    window = QQuickWindow()
    window.resize(64, 64)
    if window.grabWindow().isNull():
        sys.exit("Qt could not draw. To draw in software, set QT_QUICK_BACKEND=software.")
    return {
        "qt": qVersion(),
        "platform": app.platformName(),
        "graphics": window.rendererInterface().graphicsApi().name,
        "fonts": len(QFontDatabase.families()),
        "possible": {
            "reading": _works(canary.read_bytes),
            "writing": _works(lambda: canary.write_bytes(b"")),
            "sockets": _works(lambda: socket.socket().close()),
            "programs": _works(_start_a_process),
            "urls": not refuse_all_urls(),
            "clipboard": not guard_clipboard(app),
        },
    }


def _start_a_process() -> None:
    if sys.platform == "linux" and os.fork() == 0:
        os._exit(0)


def _works(deed: Callable[[], object]) -> bool:
    try:
        deed()
    except OSError:
        return False
    return True
