"""Windows keeps a new window behind the one in use, unless that one's process makes way."""

import ctypes
import sys

# In a virtual environment, the process that we start is not the one that has the window.
_ANY_PROCESS = -1


def let_children_come_forward() -> None:
    """Until the user's next input. It does nothing unless this process is in front."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
