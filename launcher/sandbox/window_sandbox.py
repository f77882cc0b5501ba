"""The system's own sandbox around a process that shows a game. Only a probe says what it stops."""

import os
import sys
from pathlib import Path

from launcher.sandbox import confine

# A launcher sets it for its windows once the probe has found that none starts in the sandbox.
LEFT_OFF = "CAVOKE_SANDBOX_LEFT_OFF"
# For a game that allocates faster than the launcher looks.
_MEMORY_CEILING = 4 * 2**30


def parts() -> dict[str, bool]:
    """What it is made of, in this system's words, and whether the system has each."""
    if sys.platform == "win32":
        return {"low integrity": True, "a job object": True}
    return {"Seatbelt": True} if sys.platform == "darwin" else confine.mechanisms()


def before_display(readable: list[Path]) -> None:
    """Landlock binds only the threads that start after it."""
    if LEFT_OFF not in os.environ:
        confine.restrict_files(
            read=readable,
            devices=[Path("/dev/dri"), *Path("/dev").glob("nvidia*")],
            # Qt's ibus plugin gives up unless it may ask whether the daemon lives.
            scope_signals=False,
        )


def after_display(readable: list[Path]) -> None:
    """The rest would keep the process from connecting to its display."""
    if LEFT_OFF in os.environ:
        return
    if sys.platform == "win32":
        from launcher.sandbox import integrity, job_object

        job_object.enter(_MEMORY_CEILING)
        integrity.lower()
    elif sys.platform == "darwin":
        from launcher.sandbox import seatbelt

        seatbelt.enter(readable)
    else:
        confine.limit_memory(_MEMORY_CEILING)
        confine.restrict_calls()
