"""Where the standalone build starts. It undoes what sets such a build apart, then runs `cavoke`."""

import os
import sys

from launcher.cli import main
from launcher.system.folders import log_folder


def spare_other_programs_our_libraries() -> None:
    """This process has read the search path. A browser, or a game's logic, must not inherit it."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original
    # So our own children set it up again for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def provide_streams() -> None:
    """A windowed program on Windows has none, unless its parent gave it pipes."""
    if sys.stdin is None:
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115, PTH123
    if sys.stdout is None or sys.stderr is None:
        log_folder().mkdir(parents=True, exist_ok=True)
        log = (log_folder() / "output.log").open("w", encoding="utf-8", buffering=1)
        sys.stdout, sys.stderr = sys.stdout or log, sys.stderr or log


spare_other_programs_our_libraries()
provide_streams()
main()
