"""The studio's window, as a process. It is confined as a player's window is."""

import os
from pathlib import Path

from launcher.authoring.studio.window.model import StudioWindow
from launcher.protocol.studio import decode_to_studio_window
from launcher.table.application import start_confined
from launcher.table.pipe import LauncherPipe


def main(arguments: list[str]) -> int:
    pipe = LauncherPipe(decode_to_studio_window)
    if (order := pipe.wait_for_open()) is None:
        return 0
    clients = Path(order.bundle).resolve()
    app = start_confined(clients)
    window = StudioWindow(clients, pipe.send)
    pipe.listen(window.received.emit)
    app.exec()
    os._exit(0)
