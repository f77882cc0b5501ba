"""What a launcher's process holds, to tell whether closed games leave anything behind."""

import gc
import threading

import psutil
from PySide6.QtCore import QCoreApplication, QEvent, QObject

from launcher.desktop.game.window import GameWindow
from launcher.system.folders import cache_folder
from launcher.windowing.process import WatchedProcess
from tests.support.children import is_zombie


def holdings(windows):
    QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    gc.collect()
    children = psutil.Process().children()
    return {
        "window processes": sum(_is_window(child) for child in children),
        "window threads": sum(each.name == "game-window" for each in threading.enumerate()),
        "window folders": len(list(cache_folder().glob("windows/*"))),
        "Qt objects": len(windows.findChildren(QObject)),
        "Python windows": sum(
            issubclass(type(each), GameWindow | WatchedProcess) for each in gc.get_objects()
        ),
    }


def _is_window(child):
    try:
        return is_zombie(child) or "window" in child.cmdline()
    except (psutil.NoSuchProcess, OSError):
        return False
