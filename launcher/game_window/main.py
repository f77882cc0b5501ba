"""A game window's process. It holds no token and talks only to the launcher that started it."""

from pathlib import Path

from launcher.game_window.application import start_confined
from launcher.game_window.pipe import LauncherPipe
from launcher.game_window.snapshot import Snapshot
from launcher.game_window.window import PlayerWindow
from launcher.protocol.window import decode_to_window
from launcher.sandbox.lifetime import end_at_once


def main(arguments: list[str]) -> int:
    pipe = LauncherPipe(decode_to_window)
    if (command := pipe.wait_for_open()) is None:
        end_at_once()
    bundle = Path(command.bundle).resolve()
    app = start_confined(bundle, translation=command.translation)
    if command.snapshot_size is None:
        host: PlayerWindow | Snapshot = PlayerWindow(bundle, pipe.send)
    else:
        host = Snapshot(bundle, pipe.send, command.snapshot_size)
    pipe.listen(host.received.emit)
    app.exec()
    # Nothing is left to save, and an orderly teardown would run the game's code again.
    end_at_once()
