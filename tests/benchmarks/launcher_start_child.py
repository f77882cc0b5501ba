"""One start for launcher_start.py. Prints each moment's name, time and CPU time, then quits.

Qt is imported late, so that each program pays for it exactly as it would by itself.
"""

import sys
import time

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
    if item.objectName().startswith(prefix):
        return item
    shown = (find(child, prefix) for child in item.childItems() if child.isVisible())
    return next(filter(None, shown), None)


def click(window, item):
    from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
    from PySide6.QtGui import QMouseEvent

    at = item.mapToScene(QPointF(40, 40))
    left, none = Qt.LeftButton, Qt.NoButton
    for kind, held in ((QEvent.MouseButtonPress, left), (QEvent.MouseButtonRelease, none)):
        QCoreApplication.sendEvent(window, QMouseEvent(kind, at, at, left, held, Qt.NoModifier))


def bare_steps():
    print("bare", *(yield))


def launcher_steps(window):
    """Clicks a card in every frame. The first in which that opens its page has the catalog."""
    while not find(window.contentItem(), "howToPlay"):
        times = yield
        if card := find(window.contentItem(), "game-"):
            click(window, card)
    print("catalog", *times)
    answered = time.time()
    # Frames from before the click may still be on their way here.
    while times[0] < answered:
        times = yield
    print("clicked", *times)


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


def run_launcher():
    from launcher.cli import main, opening

    prepare_for_qt = opening.prepare_for_qt

    def prepare_and_watch():
        prepare_for_qt()
        from launcher.desktop.frame import Frame

        open_frame = Frame.__init__

        def watched(frame, first):
            open_frame(frame, first)
            on_frames(frame.window, launcher_steps(frame.window))

        Frame.__init__ = watched

    opening.prepare_for_qt = prepare_and_watch
    main()


if __name__ == "__main__":
    {"bare": run_bare, "launcher": run_launcher}[sys.argv.pop()]()
