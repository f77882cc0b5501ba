"""The process that draws one seat for a browser. It is confined as a game's window is."""

from pathlib import Path

from launcher.game_window.application import start_confined
from launcher.game_window.pipe import LauncherPipe
from launcher.game_window.streamed_window import StreamedWindow
from launcher.protocol.stream import decode_to_seat
from launcher.sandbox.lifetime import end_at_once


def main(arguments: list[str]) -> int:
    pipe = LauncherPipe(decode_to_seat)
    if (command := pipe.wait_for_open()) is None:
        end_at_once()
    bundle = Path(command.bundle).resolve()
    app = start_confined(bundle, translation=command.translation)
    # A blinking cursor would send pictures without end.
    app.styleHints().setCursorFlashTime(0)
    window = StreamedWindow(bundle, pipe.send)
    pipe.listen(window.received.emit)
    app.exec()
    end_at_once()
