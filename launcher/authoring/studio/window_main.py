"""The studio's window, as a process. It is confined as a player's window is."""

from pathlib import Path

from launcher.authoring.studio.window.model import StudioWindow
from launcher.game_window.application import start_confined
from launcher.game_window.pipe import LauncherPipe
from launcher.protocol.studio import decode_to_studio_window
from launcher.sandbox.lifetime import end_at_once


def main(arguments: list[str]) -> int:
    pipe = LauncherPipe(decode_to_studio_window)
    if command := pipe.wait_for_open():
        clients = Path(command.bundle).resolve()
        app = start_confined(clients)
        window = StudioWindow(clients, pipe.send)
        pipe.listen(window.received.emit)
        app.exec()
    end_at_once()
