import gc
import threading

from PySide6.QtCore import QObject, Qt, QTimer

from launcher.system.garbage import collect_only_on


def test_a_forgotten_qt_object_is_destroyed_only_on_the_thread_of_the_window(qtbot):
    gc.enable()
    timer = QTimer()
    collect_only_on(timer)
    destroyed_on, kept = [], []
    forgotten = QObject()
    forgotten.itself = forgotten
    forgotten.destroyed.connect(
        lambda: destroyed_on.append(threading.current_thread()), Qt.DirectConnection
    )
    del forgotten

    allocating = threading.Thread(target=lambda: kept.extend([] for _ in range(50_000)))
    allocating.start()
    allocating.join()
    qtbot.waitUntil(lambda: bool(destroyed_on), timeout=30_000)
    assert destroyed_on == [threading.main_thread()]
