"""The environment of a child that runs a stranger's code."""

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from launcher.system.folders import cache_folder, config_folder, data_folder, log_folder

# How this very Python finds itself and our modules.
_RUNTIME = ("PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_LOCALE = ("LANG", "LC_ALL", "LC_CTYPE", "TZ")
_WINDOWS = ("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "TEMP", "TMP", "APPDATA")
# `platform.machine` reads it, and wasmtime picks its library by that.
_WINDOWS_PROCESSOR = "PROCESSOR_ARCHITECTURE"
_PRIVATE = "CAVOKE_PRIVATE_PATHS"
_private: set[Path] = set()


def keep_private(paths: Iterable[Path]) -> None:
    _private.update(path.resolve() for path in paths)


def private_paths() -> list[Path]:
    """In a child: what it must not read, even inside a folder that it may."""
    return [Path(path) for path in json.loads(os.environ.get(_PRIVATE, "[]"))]


def clean_environment(keep: Iterable[str] = ()) -> dict[str, str]:
    """The least that a child needs on this system, plus the named variables."""
    names = [*_RUNTIME, *_LOCALE, *keep]
    if sys.platform == "win32":
        names += [*_WINDOWS, _WINDOWS_PROCESSOR]
        search_path = os.path.expandvars(r"%SYSTEMROOT%\System32;%SYSTEMROOT%")
    else:
        search_path = "/usr/local/bin:/usr/bin:/bin"
    kept = {name: os.environ[name] for name in names if name in os.environ}
    own = [each().resolve() for each in (data_folder, config_folder, cache_folder, log_folder)]
    # One inside another is left out, so that a spare worker's environment still fits later.
    private = [*own, *(path for path in sorted(_private) if not any(map(path.is_relative_to, own)))]
    listed = json.dumps([*map(str, private)])
    return {"PATH": search_path, "PYTHONUTF8": "1", _PRIVATE: listed, **kept}
