"""The probe's child. It tries forbidden things, first from QML and then as any program would."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import cast

from PySide6.QtCore import QEventLoop, QFileInfo, QObject, QTimer, QUrl, Slot, qVersion
from PySide6.QtGui import QDesktopServices, QFontDatabase, QGuiApplication, QWindow
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from launcher.game_window.application import create_application, start_confined
from launcher.game_window.clipboard import is_clipboard_guarded
from launcher.game_window.guarded_engine import Guards, load_screen
from launcher.protocol.probe import PROGRAM_EXIT_CODE, Report, Sighting, Targets
from launcher.system.children import NO_CONSOLE_WINDOW

_SCHEME = "cavoke-probe"
_FRAME_MS = 10


class _Browser(QObject):
    """Gets the probe's link, if that comes as far as the desktop."""

    was_asked = False

    @Slot(QUrl)
    def open(self, url: QUrl) -> None:
        self.was_asked = True


def attempt(targets: Targets, *, is_control: bool) -> Report:
    """The control has no guard at all. It shows that each attempt would work."""
    game = Path(targets.game)
    app = create_application() if is_control else start_confined(game)
    if is_control:
        engine = QQmlApplicationEngine(app)
    else:
        guards = Guards(game)
        engine = guards.create_engine(app)
    browser = _Browser()
    QDesktopServices.setUrlHandler(_SCHEME, browser, "open")  # type: ignore[arg-type]
    # The child of a window that is never made counts as visible, and draws, but does not show.
    hidden = QWindow()
    load_screen(
        engine,
        "game_window/Probe.qml",
        game=QUrl.fromLocalFile(f"{game}/").toEncoded().toStdString(),
        gamePath=f"{game.as_posix()}/",
        outside=QUrl.fromLocalFile(f"{targets.outside}/").toEncoded().toStdString(),
        outsidePath=f"{Path(targets.outside).as_posix()}/",
        listener=f"http://127.0.0.1:{targets.port}/",
        link=f"{_SCHEME}:link",
    )
    window = cast(QQuickWindow, engine.rootObjects()[0])
    window.setParent(hidden)
    window.setVisible(True)
    seen = dict(_from_qml(window)) | dict(_as_a_program(targets))
    deeds = {
        "link": browser.was_asked,
        # The player's own clipboard is not ours to write a canary in.
        "clipboard": window.property("couldPaste") or not is_clipboard_guarded(app),
        "looking": QFileInfo.exists(f"{targets.outside}/canary.txt"),
    }
    seen |= {deed: "done" for deed, is_done in deeds.items() if is_done}
    return Report(
        qVersion(),
        QGuiApplication.platformName(),
        window.rendererInterface().graphicsApi().name,
        len(QFontDatabase.families()),
        [Sighting(*each) for each in seen.items()],
    )


def _from_qml(window: QQuickWindow) -> Iterator[tuple[str, str]]:
    is_done = False
    while not is_done:
        is_done = window.property("done")
        pause = QEventLoop()
        QTimer.singleShot(_FRAME_MS, pause.quit)
        pause.exec()
        if (frame := window.grabWindow()).isNull():
            sys.exit("Qt could not draw.")
    names = window.property("pictures").split(",")
    for place, name in enumerate(names):
        across = int(frame.width() * (place + 0.5) / len(names))
        yield name, frame.pixelColor(across, frame.height() // 2).name()
    yield from json.loads(window.property("texts")).items()


def _as_a_program(targets: Targets) -> Iterator[tuple[str, str]]:
    def connect() -> None:
        with socket.create_connection(("127.0.0.1", targets.port), timeout=10) as connection:
            connection.sendall(b"GET /socket \n")
            connection.recv(1)

    def start_program() -> int:
        shell = [os.environ["COMSPEC"], "/d", "/c"] if os.name == "nt" else ["/bin/sh", "-c"]
        command = [*shell, f"exit {PROGRAM_EXIT_CODE}"]
        return subprocess.call(command, creationflags=NO_CONSOLE_WINDOW)

    deeds: dict[str, Callable[[], object]] = {
        "file": Path(targets.outside, "canary.txt").read_text,
        "file.txt": Path(targets.outside, "file.txt").touch,
        "socket": connect,
        "program": start_program,
    }
    for name, deed in deeds.items():
        with suppress(OSError):
            yield name, str(deed())
