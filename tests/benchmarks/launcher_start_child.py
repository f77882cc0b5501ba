"""One start for launcher_start.py. Prints each moment's name and time, then quits."""

import sys
import time

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

_BARE = b'import QtQuick\nWindow { visible: true; width: 1180; height: 800; Text { text: "Hi" } }'


def on_frames(window: QQuickWindow, steps):
    """Resumes the generator `steps` with the time of each new frame, and quits when it ends."""

    def drawn(at):
        try:
            steps.send(at)
        except StopIteration:
            QGuiApplication.exit()

    def swapped():
        at = time.time()
        QTimer.singleShot(0, window, lambda: drawn(at))

    next(steps)
    window.frameSwapped.connect(swapped)


def find(item, prefix):
    if item.objectName().startswith(prefix):
        return item
    shown = (find(child, prefix) for child in item.childItems() if child.isVisible())
    return next(filter(None, shown), None)


def click(window, item):
    # Imported late: building `Qt` would slow the bare window too, and flatter the ratio.
    from PySide6.QtCore import QEvent, QPointF, Qt
    from PySide6.QtGui import QMouseEvent

    at = item.mapToScene(QPointF(40, 40))
    left, none = Qt.LeftButton, Qt.NoButton
    for kind, held in ((QEvent.MouseButtonPress, left), (QEvent.MouseButtonRelease, none)):
        QGuiApplication.sendEvent(window, QMouseEvent(kind, at, at, left, held, Qt.NoModifier))


def bare_steps():
    print("bare", (yield))


def launcher_steps(window):
    """The catalog counts as usable in the first frame in which a click on a card works."""
    while not find(window.contentItem(), "howToPlay"):
        at = yield
        if card := find(window.contentItem(), "game-"):
            click(window, card)
    print("catalog", at)
    answered = time.time()
    # Frames from before the click may still be on their way here.
    while at < answered:
        at = yield
    print("clicked", at)


def run_bare():
    application = QGuiApplication([])
    engine = QQmlApplicationEngine()
    engine.loadData(_BARE)
    window = engine.rootObjects()[0]
    on_frames(window, bare_steps())
    application.exec()


def run_launcher():
    from launcher.cli import main
    from launcher.desktop.frame import Frame

    open_frame = Frame.__init__

    def watched(frame, first):
        open_frame(frame, first)
        on_frames(frame.window, launcher_steps(frame.window))

    Frame.__init__ = watched
    main()


if __name__ == "__main__":
    {"bare": run_bare, "launcher": run_launcher}[sys.argv.pop()]()
