"""One start for launcher_start.py. Prints each moment's name, time and CPU time, then quits.

Qt is imported late, so that each program pays for it exactly as it would by itself.
"""

import sys
import time
from itertools import pairwise

_HANDLE_MOUSE_EVENT = (
    "_Z19qt_handleMouseEventP7QWindowRK7QPointFS3_6QFlagsIN2Qt11MouseButtonEES6_"
    "N6QEvent4TypeES4_INS5_16KeyboardModifierEEi"
)
_BARE = b'import QtQuick\nWindow { visible: true; width: 1180; height: 800; Text { text: "Hi" } }'


def on_frames(window, steps):
    """Resumes the generator `steps` with the times of each new frame, and quits when it ends."""
    from PySide6.QtCore import QCoreApplication, QTimer

    def drawn(times):
        try:
            steps.send(times)
        except StopIteration:
            QCoreApplication.exit()

    def swapped():
        times = time.time(), time.process_time()
        QTimer.singleShot(0, window, lambda: drawn(times))

    next(steps)
    window.frameSwapped.connect(swapped)


def find(item, prefix):
    # An item that has not been laid out yet takes no click.
    if item.objectName().startswith(prefix) and item.width():
        return item
    shown = (find(child, prefix) for child in item.childItems() if child.isVisible())
    return next(filter(None, shown), None)


def click(window, item):
    """As the system's own click comes in, through the function that QTest uses.

    A QMouseEvent made here would first build all of PySide's `Qt` enums, which takes longer than
    the launcher's answer, and which no player's click does.
    """
    import ctypes

    import shiboken6
    from PySide6.QtCore import QPointF

    handle = ctypes.CDLL("libQt6Gui.so.6")[_HANDLE_MOUSE_EVENT]
    at = item.mapToScene(QPointF(16, 16))
    point = (ctypes.c_double * 2)(at.x(), at.y())
    target = ctypes.c_void_p(shiboken6.getCppPointer(window)[0])
    press, release, left = 2, 3, 1
    handle(target, point, point, left, left, press, 0, 1)
    handle(target, point, point, 0, left, release, 0, 2)


def bare_steps():
    print("bare", *(yield))


def type_in(item, text):
    from PySide6.QtCore import QCoreApplication
    from PySide6.QtGui import QInputMethodEvent

    typed = QInputMethodEvent()
    typed.setCommitString(text)
    QCoreApplication.sendEvent(item, typed)


def open_page(window):
    root = window.contentItem()
    click(window, find(root, "game-"))
    return lambda: find(root, "howToPlay")


def search(window):
    root = window.contentItem()
    click(window, box := find(root, "search"))
    type_in(box, "x")
    return lambda: not find(root, "game-bingo")


def play(window):
    click(window, button := find(window.contentItem(), "play-"))
    return lambda: button.property("busy")


def launcher_steps(frame, act):
    """Acts in the first frame that has a card, and stays until an opened page is whole."""
    window, times = frame.window, (yield)
    while not find(window.contentItem(), "game-"):
        times = yield
    print("catalog", *times)
    is_answered = act(window)
    while not is_answered():
        times = yield
    yield from until_drawn(window, act.__name__)
    if act is not open_page:
        return
    pauses = Pauses(window)
    while not frame.engine.rootContext().contextProperty("viewModelsAreReal"):
        window.update()
        yield
    yield from until_drawn(window, "ready")
    print("pause", pauses.longest(), 0)


def until_drawn(window, name):
    # Frames from before may still be on their way here.
    now = time.time()
    window.update()
    while (times := (yield))[0] < now:
        pass
    print(name, *times)


class Pauses:
    def __init__(self, window):
        from PySide6.QtCore import QTimer

        self._turns = [time.time()]
        timer = QTimer(window)
        timer.timeout.connect(lambda: self._turns.append(time.time()))
        timer.start(5)

    def longest(self):
        return max(later - earlier for earlier, later in pairwise([*self._turns, time.time()]))


def run_bare():
    # Without it, PySide sees a plain QWindow, which does not tell of its frames.
    import PySide6.QtQuick  # noqa: F401
    from PySide6.QtGui import QGuiApplication
    from PySide6.QtQml import QQmlApplicationEngine

    application = QGuiApplication([])
    engine = QQmlApplicationEngine()
    engine.loadData(_BARE)
    window = engine.rootObjects()[0]
    on_frames(window, bare_steps())
    application.exec()


def run_launcher(act):
    from launcher.cli import main, opening

    prepare_for_qt = opening.prepare_for_qt

    def prepare_and_watch():
        prepare_for_qt()
        from launcher.desktop.frame import Frame

        open_frame = Frame.__init__

        def watched(frame, profile):
            open_frame(frame, profile)
            on_frames(frame.window, launcher_steps(frame, act))

        Frame.__init__ = watched

    opening.prepare_for_qt = prepare_and_watch
    main()


if __name__ == "__main__":
    if (program := sys.argv.pop()) == "bare":
        run_bare()
    else:
        run_launcher({"open_page": open_page, "search": search, "play": play}[program])
