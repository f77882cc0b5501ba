"""The environment of a child that runs a stranger's code."""

import os
import sys
from collections.abc import Iterable

# How this very Python finds itself and our modules.
_RUNTIME = ("PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_LOCALE = ("LANG", "LC_ALL", "LC_CTYPE", "TZ")
_WINDOWS = ("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "TEMP", "TMP", "APPDATA")


def clean_environment(keep: Iterable[str] = ()) -> dict[str, str]:
    """The least that a child needs on this system, plus the named variables."""
    names = [*_RUNTIME, *_LOCALE, *keep]
    if sys.platform == "win32":
        names += _WINDOWS
        search_path = os.path.expandvars(r"%SYSTEMROOT%\System32;%SYSTEMROOT%")
    else:
        search_path = "/usr/local/bin:/usr/bin:/bin"
    kept = {name: os.environ[name] for name in names if name in os.environ}
    return {"PATH": search_path, "PYTHONUTF8": "1", **kept}
