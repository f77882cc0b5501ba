"""A worker's own side: it confines itself, then answers calls until its pipe closes."""

import builtins
import functools
import io
import json
import os
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from launcher.rules.api import IllegalMove, InvalidSettings
from launcher.rules.external.program import Program
from launcher.rules.limits import MAX_MEMORY_BYTES, MAX_TASKS, too_hungry
from launcher.rules.logic import Failure, LogicFailed
from launcher.rules.python.rules import PythonRules
from launcher.rules.workers import wire
from launcher.sandbox import confine
from launcher.sandbox.lifetime import die_with_parent, has_stray_children
from launcher.sandbox.pipes import take_pipes
from launcher.system.spelling import as_spelled_on_disk


def forgive_spelling_in(folder: Path) -> None:
    """For the whole process, so only for one that runs nothing but this package."""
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


def main(arguments: list[str]) -> int:
    kind, folder, parent_pid = arguments[0], Path(arguments[1]), int(arguments[2])
    runs_program = kind == "program"
    begin_under(parent_pid, allow_programs=runs_program)
    calls, answers = take_pipes()
    if arguments[1] == wire.FOLDER_COMES_LATER:
        confine.is_possible()  # Loads the libraries that confine.
        if not (line := calls.readline()):
            return 0
        folder = Path(json.loads(line))

    def send(line: bytes) -> None:
        answers.write(line)
        answers.flush()

    logic: Program | PythonRules
    try:
        if runs_program:
            logic = Program(folder)
            confine_to(folder, logic.needs, allow_programs=True)
        else:
            confine_to(folder, (), allow_programs=False)
            logic = PythonRules.from_folder(folder)
    except LogicFailed as error:
        send(wire.error_line(error))
        return 1
    send(wire.READY + b"\n")
    for line in calls:
        answer = _answer(logic, line)
        if runs_program and has_stray_children():
            send(wire.RETIRING + b"\n")
        # One by one, so that the other end always knows which call is running.
        send(answer)
    return 0


def _answer(logic: Program | PythonRules, line: bytes) -> bytes:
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


def begin_under(parent_pid: int, *, allow_programs: bool) -> None:
    # In this order, since a change of user makes the kernel forget the second.
    confine.limit_tasks(MAX_TASKS)
    die_with_parent(parent_pid, with_children=allow_programs)


def confine_to(folder: Path, needs: Iterable[Path], *, allow_programs: bool) -> None:
    confine.limit_memory(MAX_MEMORY_BYTES)
    confine.restrict_files([folder, *needs, *confine.runtime_paths()])
    confine.restrict_calls(allow_programs=allow_programs, allow_shared_memory=False)
    # Only now, since a relative search path could otherwise load the package's files as ours.
    os.chdir(folder)
    forgive_spelling_in(Path.cwd())
