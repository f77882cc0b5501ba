"""Starting Qt in a process that is about to run a game's QML, with every guard in place."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QTranslator
from PySide6.QtGui import QGuiApplication, QIcon

from launcher.game_window import qt_internals
from launcher.game_window.clipboard import guard_clipboard
from launcher.game_window.readable import Readable, display_cookies, needed_paths
from launcher.sandbox import window_sandbox
from launcher.system.folders import RESOURCES
from launcher.system.garbage import collect_only_on
from launcher.system.input_methods import INPUT_BUS
from launcher.typeface import use_typeface

_QT_SETTINGS = {
    # Only code compiled into Qt: it would run a `.qmlc` file from the bundle unchecked.
    "QML_DISK_CACHE": "aot",
    # The network guard lets these requests reach the bundle and nothing else.
    "QML_XHR_ALLOW_FILE_READ": "1",
    "QT_QUICK_CONTROLS_STYLE": "Basic",
    "QT_FORCE_STDERR_LOGGING": "1",
    # Qt writes its caches by a way that the guard of files does not see.
    "QSG_RHI_DISABLE_DISK_CACHE": "1",
    "MESA_SHADER_CACHE_DISABLE": "true",
    "__GL_SHADER_DISK_CACHE": "0",
}


def start_confined(*game: Path, translation: str = "") -> QGuiApplication:
    """`game` has the folders that it may read. `translation` is the launcher's `.qm` file."""
    translator = QTranslator()
    is_translated = bool(translation) and translator.load(translation)
    needed = needed_paths()
    for_system = [*game, *needed, *display_cookies()]
    window_sandbox.before_display(for_system)
    app = create_application()
    may_read = Readable(game, needed).includes
    guards: list[Callable[[], None]] = [
        qt_internals.refuse_urls,
        lambda: guard_clipboard(app),
        lambda: qt_internals.open_only_to_read(may_read),
        lambda: qt_internals.hide_other_paths(may_read),
    ]
    for guard in guards:
        # The probe finds what a missing guard leaves open, and the player is then asked.
        with suppress(LookupError):
            guard()
    window_sandbox.after_display(for_system)
    if is_translated:
        translator.setParent(app)
        app.installTranslator(translator)
    return app


def create_application() -> QGuiApplication:
    os.environ.update(_QT_SETTINGS)
    # Over the session bus, a desktop portal would open URLs on the game's behalf.
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = os.environ.get(INPUT_BUS, "disabled:")
    QGuiApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableShaderDiskCache)
    # On Windows, a window without one takes no input at all.
    if sys.platform == "linux":
        QGuiApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableSessionManager)
    QGuiApplication.setDesktopFileName("cavoke")
    app = QGuiApplication(["cavoke"])
    collect_only_on(QTimer(app))
    use_typeface()
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "cavoke.svg")))
    # Games that use Qt's controls were drawn for their light look, whatever our theme is.
    app.styleHints().setColorScheme(Qt.ColorScheme.Light)
    return app
