"""Collecting Python's garbage on the one thread that may destroy Qt's objects.

Left to itself, the collector runs on whichever thread happens to allocate. Destroying a QObject
there takes Qt's locks and then waits for the interpreter, while the window's thread does the
reverse, and the window freezes for good.
"""

import gc
import sys
from itertools import count
from typing import Any

_CHECK_MILLISECONDS = 1000
_MOST_NEW_OBJECTS = 10_000
_turns = count(1)


def collect_only_on(timer: Any) -> None:
    """Given a `QTimer` that lasts as long as the application."""
    gc.disable()
    timer.timeout.connect(collect_if_due)
    timer.start(_CHECK_MILLISECONDS)


def collect_if_due() -> None:
    if gc.get_count()[0] > _MOST_NEW_OBJECTS:
        # As Python does, look at each older generation a tenth as often.
        turn = next(_turns)
        gc.collect(2 if turn % 100 == 0 else 1 if turn % 10 == 0 else 0)


def give_back_memory() -> None:
    """Linux's C library keeps what has been freed between blocks in use, unless it is asked."""
    if sys.platform == "linux":
        # Every start of the launcher reads this module, and few need this.
        import ctypes

        # musl has no such function.
        if trim := getattr(ctypes.pythonapi, "malloc_trim", None):
            trim(0)
