"""How the program starts itself again as one of its child processes."""

import subprocess
import sys

CHILD_FLAG = "--child"

# Each module has `main(arguments: list[str]) -> int`.
CHILD_MODULES = {
    "table": "launcher.table.main",
    "rules": "launcher.rules.worker",
    "studio": "launcher.authoring.studio.window_main",
    "qml-check": "launcher.authoring.check.qml_main",
    "simulation": "launcher.authoring.simulation.worker_main",
    "local-server": "launcher.server.local_main",
}

# As `creationflags`, this keeps a child from flashing a console window on Windows.
NO_CONSOLE_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def child_command(child: str, *arguments: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, CHILD_FLAG, child, *arguments]
    # -P keeps the working folder, which may be a stranger's game, off the import path.
    return [sys.executable, "-P", "-m", "launcher", CHILD_FLAG, child, *arguments]
