"""The launcher's log, which also takes what its game windows print."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from types import TracebackType

from launcher import __version__
from launcher.system.folders import log_folder

MAX_LOG_BYTES = 2**20

_log = logging.getLogger(__name__)


class _SharedLog(RotatingFileHandler):
    def rotate(self, source: str, dest: str) -> None:
        # Windows renames no file that another launcher has open. The last to write will.
        with suppress(PermissionError):
            super().rotate(source, dest)


@contextmanager
def logging_to_file() -> Iterator[None]:
    """Warnings still reach the terminal. Where no file can be written, only they are kept."""
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    handlers: list[logging.Handler] = [terminal]
    with suppress(OSError):
        handlers.append(_open_file())
    root, ours = logging.getLogger(), logging.getLogger("launcher")
    level, excepthook = ours.level, sys.excepthook
    for handler in handlers:
        root.addHandler(handler)
    ours.setLevel(logging.INFO)
    # PySide hands it what a slot raises.
    sys.excepthook = _log_uncaught
    _log.info("Cavoke Launcher %s on %s", __version__, sys.platform)
    try:
        yield
    finally:
        sys.excepthook = excepthook
        ours.setLevel(level)
        for handler in handlers:
            root.removeHandler(handler)
            handler.close()


def _open_file() -> logging.Handler:
    log_folder().mkdir(parents=True, exist_ok=True)
    file = _SharedLog(
        log_folder() / "launcher.log",
        maxBytes=MAX_LOG_BYTES,
        backupCount=1,
        encoding="utf-8",
        errors="backslashreplace",
    )
    file.setFormatter(logging.Formatter("%(asctime)s [%(process)d] %(levelname)s %(message)s"))
    return file


def _log_uncaught(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    _log.error("Uncaught error", exc_info=(kind, error, trace))
