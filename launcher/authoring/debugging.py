"""`--debug`: rules that run in this process can print to the terminal, and stop in it."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, redirect_stdout
from io import TextIOBase
from pathlib import Path
from typing import Any

from launcher.rules.python.logics import InProcessLogic
from launcher.rules.state_forms import StateForm

# The rules share this process's modules, so all their calls take turns on one thread.
_RULES_THREAD = ThreadPoolExecutor(1, "rules")


@contextmanager
def debugger_on_breakpoints() -> Iterator[None]:
    """Not in the free bot's search, which is silenced and makes thousands of moves."""
    terminal, usual = sys.stdout, sys.breakpointhook

    def stop(**options: Any) -> None:
        import pdb

        if sys.stdout is terminal or isinstance(sys.stdout, _Copying):
            pdb.Pdb(stdout=terminal, nosigint=True).set_trace(sys._getframe(1))

    # An editor's debugger, or one that the author has named, keeps its place.
    if usual is sys.__breakpointhook__ and not os.environ.get("PYTHONBREAKPOINT"):
        sys.breakpointhook = stop
    try:
        yield
    finally:
        sys.breakpointhook = usual


class DebuggedLogic(InProcessLogic):
    """On a thread, so that the studio's window goes on answering while the rules stand still."""

    _on_print: Callable[[bytes], None]

    @classmethod
    async def open(
        cls, folder: Path, features: list[str], form: StateForm, on_print: Callable[[bytes], None]
    ) -> "DebuggedLogic":
        """Raises `LogicFailed`."""
        logic: DebuggedLogic = await _on_rules_thread(
            lambda: cls(folder, features=features), on_print
        )
        logic._on_print, logic._form = on_print, form
        return logic

    async def _call(self, method: str, *arguments: object) -> Any:
        call = super()._call
        return await _on_rules_thread(lambda: asyncio.run(call(method, *arguments)), self._on_print)


async def _on_rules_thread(work: Callable[[], Any], on_print: Callable[[bytes], None]) -> Any:
    loop = asyncio.get_running_loop()

    def copy(text: str) -> None:
        loop.call_soon_threadsafe(on_print, text.encode(errors="replace"))

    def run() -> Any:
        with redirect_stdout(_Copying(copy)):
            return work()

    return await loop.run_in_executor(_RULES_THREAD, run)


class _Copying(TextIOBase):
    def __init__(self, copy: Callable[[str], None]) -> None:
        self._terminal, self._copy = sys.stdout, copy

    def write(self, text: str) -> int:
        self._copy(text)
        return self._terminal.write(text)

    def flush(self) -> None:
        self._terminal.flush()
