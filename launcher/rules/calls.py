"""What a worker does with its rules, alike in a native process and inside WebAssembly."""

import builtins
import functools
import io
import json
import os
import traceback
from pathlib import Path
from typing import Any

from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.limits import too_hungry
from launcher.rules.logic import Failure, LogicFailed
from launcher.rules.workers import wire
from launcher.system.spelling import as_spelled_on_disk


def enter(folder: Path) -> None:
    """For the whole process, so only for one that runs nothing but this package."""
    os.chdir(folder)
    _forgive_spelling_in(Path.cwd())


def answer(logic: object, line: bytes) -> bytes:
    try:
        method, arguments = json.loads(line)
        return wire.value_line(getattr(logic, method)(*arguments))
    except (IllegalMove, InvalidSettings, LogicFailed) as error:
        return wire.error_line(error)
    except MemoryError:
        return wire.error_line(too_hungry())
    except Exception:
        return wire.error_line(
            LogicFailed("The game's rules crashed.", traceback.format_exc(), Failure.CRASH)
        )


def _forgive_spelling_in(folder: Path) -> None:
    strict_open = io.open

    @functools.wraps(strict_open)
    def forgiving_open(file: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return strict_open(file, *arguments, **options)
        except FileNotFoundError:
            path = Path(os.fsdecode(file).replace("\\", "/")).absolute()
            if not (on_disk := as_spelled_on_disk(folder, path)).exists():
                raise
        return strict_open(on_disk, *arguments, **options)

    builtins.open = io.open = forgiving_open
