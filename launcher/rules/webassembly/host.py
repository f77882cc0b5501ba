"""The worker's part that runs the WebAssembly, and decides what that may reach."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from wasmtime import Config, Engine, Store, Trap, WasiConfig, WasmtimeError
from wasmtime.component import Component, Linker

from launcher.rules.json_text import to_json
from launcher.rules.limits import MAX_MEMORY_BYTES
from launcher.rules.logic import Failure, LogicFailed
from launcher.rules.webassembly.guest import FOLDER
from launcher.rules.workers import wire

# The most that wasmtime allows, and enough for Python's usual limit on recursion.
_STACK_BYTES = 2 * 2**20


def on_a_deep_stack(work: Callable[[], None]) -> None:
    """A `Guest` must be called so. The main thread's stack is too small on Windows."""
    threading.stack_size(4 * _STACK_BYTES)
    with ThreadPoolExecutor(1) as thread:
        thread.submit(work).result()


class Guest:
    """It gets clocks, random numbers and its folder to read. WASI refuses the network."""

    def __init__(self, runtime: Path, folder: Path) -> None:
        config = Config()
        config.max_wasm_stack = _STACK_BYTES
        engine = Engine(config)
        try:
            if sys.platform == "win32":
                # Wine cannot map it as wasmtime asks, and Windows could not replace a mapped file.
                component = Component.deserialize(engine, runtime.read_bytes())
            else:
                component = Component.deserialize_file(engine, str(runtime))
        except WasmtimeError as error:
            if not getattr(sys, "frozen", False):
                # The next worker makes it again.
                with suppress(OSError):
                    runtime.unlink()
            message = "The sandbox for the game's rules was damaged. Try again."
            raise LogicFailed(message, str(error)) from None
        system = WasiConfig()
        system.preopen_dir(str(folder), FOLDER, fs_mutable=False)
        system.stdout_custom = system.stderr_custom = lambda printed: os.write(2, printed)
        self._store = Store(engine)
        self._store.set_limits(memory_size=MAX_MEMORY_BYTES)
        self._store.set_wasi(system)
        linker = Linker(engine)
        linker.add_wasip2()
        instance = linker.instantiate(self._store, component)
        self._functions = {
            name: instance.get_func(self._store, name) for name in ("load", "answer")
        }
        self._real_folder = to_json(f"{folder}{os.sep}")[1:-1]
        # It cannot be entered again once it has stopped in the middle of a call.
        self.has_stopped = False

    def load(self, *, inspected: bool) -> None:
        """Raises `LogicFailed`."""
        if failure := self._call("load", inspected):
            raise wire.error_from(failure, "load")

    def answer(self, call: bytes) -> bytes:
        return self._call("answer", call.decode())

    def _call(self, name: str, argument: object) -> bytes:
        function = self._functions[name]
        assert function
        try:
            line: bytes = function(self._store, argument).encode()
        except (Trap, WasmtimeError) as error:
            self.has_stopped = True
            cause = str(error).strip().rpartition("\n")[2].strip()
            message = "The game's rules stopped without answering."
            return wire.error_line(LogicFailed(message, cause, Failure.CRASH))
        if line.startswith(wire.VALUE):
            return line
        # Tracebacks then name the files as an author's tools know them. Players see the message.
        head, comma, rest = line.partition(b'","')
        return head + comma + rest.replace(f"{FOLDER}/".encode(), self._real_folder)
