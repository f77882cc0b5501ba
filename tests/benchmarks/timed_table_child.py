"""The driven game window, which also notes when things happen to it. See windows.py."""

import sys
import time

from PySide6.QtCore import QMetaObject, QPointF, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from launcher.game_window.game_seat import GameSeat
from tests.support import driven_table_child as driven

events = []
followed = []


def note(kind):
    events.append((kind, time.monotonic()))


def follow_frames():
    if not followed:
        followed.extend(QGuiApplication.topLevelWindows())
        # Both on the thread that draws, which may still be at the last frame as the next begins.
        followed[0].afterSynchronizing.connect(lambda: note("frame begun"), Qt.DirectConnection)
        followed[0].frameSwapped.connect(lambda: note("frame"), Qt.DirectConnection)


def show(seat, state, show=GameSeat.show):
    before = seat._state.game
    if before is None:
        follow_frames()
        seat.settled.connect(lambda: note("loaded"))
    elif state.game.state != before.state:
        note("changed")
    show(seat, state)


def do_drawn_after(kind, since):
    """The end of the first frame that began after such an event."""
    later = iter([event for event in events if event[1] > since])
    for awaited in (kind, "frame begun", "frame"):
        moment = next((moment for name, moment in later if name == awaited), None)
    return moment


def do_moment_of(kind, since):
    return next(moment for name, moment in events if name == kind and moment > since)


def do_click_soon(name):
    """Once the launcher, which waits for this answer, is back in its event loop."""
    driven.hands()
    item = driven.find(name)
    middle = item.mapToScene(QPointF(item.width(), item.height()) / 2)
    QTimer.singleShot(50, lambda: [note("click"), driven.do_click_at(*middle.toTuple())])


def do_close():
    """Not from Python: it waits for the thread that draws, which needs the GIL for `note`."""
    QMetaObject.invokeMethod(driven.window(), "close", Qt.QueuedConnection)


if __name__ == "__main__":
    GameSeat.show = show
    vars(driven).update({name: each for name, each in globals().items() if name.startswith("do_")})
    sys.exit(driven.run(*sys.argv[1:]))
