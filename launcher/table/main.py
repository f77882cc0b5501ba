"""A game window's process. It holds no token and talks only to the launcher that started it."""

import os
from pathlib import Path

from PySide6.QtCore import QTranslator

from launcher.protocol.table import decode_to_window
from launcher.table.application import start_confined
from launcher.table.pipe import LauncherPipe
from launcher.table.snapshot import Snapshot
from launcher.table.window import TableWindow


def main(arguments: list[str]) -> int:
    pipe = LauncherPipe(decode_to_window)
    if (order := pipe.wait_for_open()) is None:
        return 0
    bundle = Path(order.bundle).resolve()
    translator = QTranslator()
    is_translated = bool(order.translation) and translator.load(order.translation)
    app = start_confined(bundle)
    if is_translated:
        app.installTranslator(translator)
    if order.snapshot_size is None:
        host: TableWindow | Snapshot = TableWindow(bundle, pipe.send)
    else:
        host = Snapshot(bundle, pipe.send, order.snapshot_size)
    pipe.listen(host.received.emit)
    app.exec()
    # Nothing is left to save, and an orderly teardown would run the game's code again.
    os._exit(0)
