"""Starting Qt in a process that is about to run a game's QML, and what the system lets it do."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QIcon

from launcher.game_window import application
from launcher.game_window.clipboard import guard_clipboard
from launcher.game_window.url_opening import refuse_all_urls
from launcher.sandbox import confine
from launcher.system.folders import RESOURCES, with_home
from launcher.system.garbage import collect_only_on
from launcher.system.input_methods import INPUT_BUS

# For a game that allocates faster than the launcher looks.
_MEMORY_CEILING = 4 * 2**30

_QT_SETTINGS = {
    # Only code compiled into Qt: it would run a `.qmlc` file from the bundle unchecked.
    "QML_DISK_CACHE": "aot",
    # The network guard lets these requests reach the bundle and nothing else.
    "QML_XHR_ALLOW_FILE_READ": "1",
    "QT_QUICK_CONTROLS_STYLE": "Basic",
    "QT_FORCE_STDERR_LOGGING": "1",
    "QSG_RHI_DISABLE_DISK_CACHE": "1",
    "MESA_SHADER_CACHE_DISABLE": "true",
    "__GL_SHADER_DISK_CACHE": "0",
}

# Fonts, keyboard layouts, cursors, input methods and graphics drivers.
_SYSTEM_PATHS = (
    "/usr/share",
    "/usr/local/share/fonts",
    "/etc/fonts",
    "/var/cache/fontconfig",
    "/etc/drirc",
    "/etc/glvnd",
    "/etc/egl",
    "/etc/machine-id",
    "/var/lib/dbus/machine-id",
    "/proc/cpuinfo",
    "/proc/devices",
    "/proc/driver/nvidia",
    "/proc/modules",
    "/proc/self/maps",
    "/sys/dev/char",
    "/sys/devices",
)
_HOME_PATHS = (".fonts", ".fonts.conf", ".icons", ".XCompose", ".Xauthority")
_XDG_PATHS = (
    ("XDG_DATA_HOME", ".local/share", ("fonts", "icons")),
    ("XDG_CONFIG_HOME", ".config", ("fontconfig", "ibus/bus")),
    ("XDG_CACHE_HOME", ".cache", ("fontconfig",)),
)
_PATH_VARIABLES = ("XAUTHORITY", "XCOMPOSEFILE", "FONTCONFIG_FILE", "FONTCONFIG_PATH")


def before_qt_starts(readable: Iterable[Path]) -> None:
    os.environ.update(_QT_SETTINGS)
    # Over the session bus, a desktop portal would open URLs on the game's behalf.
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = os.environ.get(INPUT_BUS, "disabled:")
    qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PrefixPath))
    confine.restrict_files(
        read=[*readable, RESOURCES, qt_folder, *confine.runtime_paths(), *_desktop_paths()],
        devices=[Path("/dev/dri"), *Path("/dev").glob("nvidia*")],
        # Qt's ibus plugin gives up unless it may ask whether the daemon lives.
        scope_signals=False,
    )


def once_display_is_connected() -> None:
    confine.limit_memory(_MEMORY_CEILING)
    confine.restrict_calls()


def _desktop_paths() -> list[Path]:
    home = with_home("~")  # Path.home() raises without a home.
    paths = [Path(path) for path in _SYSTEM_PATHS] + [home / name for name in _HOME_PATHS]
    paths += Path("/sys/module").glob("nvidia*")
    for variable, usual, names in _XDG_PATHS:
        paths += [Path(os.environ.get(variable) or home / usual) / name for name in names]
    return paths + [Path(os.environ[name]) for name in _PATH_VARIABLES if os.environ.get(name)]


def start_confined(*readable: Path) -> QGuiApplication:
    # Landlock binds only the threads that start after it, and the display needs a socket.
    application.before_qt_starts(readable)
    app = _create_application()
    refuse_all_urls()
    guard_clipboard(app)
    application.once_display_is_connected()
    return app


def _create_application() -> QGuiApplication:
    QGuiApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableShaderDiskCache)
    # On Windows, a window without one takes no input at all.
    if sys.platform == "linux":
        QGuiApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableSessionManager)
    QGuiApplication.setDesktopFileName("cavoke")
    app = QGuiApplication(["cavoke"])
    collect_only_on(QTimer(app))
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "cavoke.svg")))
    # Games that use Qt's controls were drawn for their light look, whatever our theme is.
    app.styleHints().setColorScheme(Qt.ColorScheme.Light)
    return app
