"""A worker's own side: it confines itself, then answers calls until its pipe closes."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from launcher.rules import calls
from launcher.rules.external.program import Program
from launcher.rules.limits import MAX_MEMORY_BYTES, MAX_TASKS
from launcher.rules.logic import LogicFailed
from launcher.rules.python.rules import PythonRules
from launcher.rules.workers import wire
from launcher.sandbox import confine
from launcher.sandbox.lifetime import die_with_parent, has_stray_children
from launcher.sandbox.pipes import take_pipes


def main(arguments: list[str]) -> int:
    """After the three that every worker gets, `arguments` may name the WebAssembly runtime."""
    kind, folder, parent_pid = arguments[0], Path(arguments[1]), int(arguments[2])
    runs_program = kind == "program"
    begin_under(parent_pid, allow_programs=runs_program)
    incoming, outgoing = take_pipes()
    if arguments[1] == wire.FOLDER_COMES_LATER:
        confine.is_possible()  # Loads the libraries that confine.
        if not (line := incoming.readline()):
            return 0
        folder = Path(json.loads(line))

    def send(line: bytes) -> None:
        outgoing.write(line)
        outgoing.flush()

    def serve(answer: Callable[[bytes], bytes], is_spent: Callable[[], bool] = bool) -> None:
        send(wire.READY + b"\n")
        for line in incoming:
            reply = answer(line)
            if is_spent():
                send(wire.RETIRING + b"\n")
            # One by one, so that the other end always knows which call is running.
            send(reply)

    def serve_in_webassembly() -> None:
        guest.load(inspected=kind == wire.INSPECTED)
        serve(guest.answer, lambda: guest.has_stopped)

    try:
        if runs_program:
            program = Program(folder)
            confine_to(folder, program.needs, allow_programs=True)
            serve(partial(calls.answer, program), has_stray_children)
        elif arguments[3:]:
            from launcher.rules.webassembly.host import Guest, on_a_deep_stack

            guest = Guest(Path(arguments[3]), folder)
            confine_to(folder, (), allow_programs=False)
            on_a_deep_stack(serve_in_webassembly)
        else:
            confine_to(folder, (), allow_programs=False)
            serve(partial(calls.answer, PythonRules.from_folder(folder)))
    except LogicFailed as error:
        send(wire.error_line(error))
        return 1
    return 0


def begin_under(parent_pid: int, *, allow_programs: bool) -> None:
    # In this order, since a change of user makes the kernel forget the second.
    confine.limit_tasks(MAX_TASKS)
    die_with_parent(parent_pid, with_children=allow_programs)


def confine_to(folder: Path, needs: Iterable[Path], *, allow_programs: bool) -> None:
    confine.limit_memory(MAX_MEMORY_BYTES)
    confine.restrict_files([folder, *needs, *confine.runtime_paths()])
    confine.restrict_calls(allow_programs=allow_programs, allow_shared_memory=False)
    # Only now, since a relative search path could otherwise load the package's files as ours.
    calls.enter(folder)
