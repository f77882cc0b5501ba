"""What the compiler runs inside WebAssembly. The memory that it leaves becomes the runtime.

Python's library is a folder only during that run, so it is packed into memory here.
"""

import sys
import zlib
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_loader
from pathlib import Path

from launcher.rules.webassembly.guest import WitWorld

__all__ = ["WitWorld"]

_LIBRARY = Path("/python")
_LEFT_OUT = {"ensurepip", "idlelib", "pydoc_data", "tkinter", "turtledemo", "venv"}


class PackedLibrary(SourceLoader):
    def __init__(self) -> None:
        self._packed: dict[str, bytes] = {}
        self._paths: dict[str, str] = {}
        for file in _LIBRARY.rglob("*.py"):
            parts = file.relative_to(_LIBRARY).with_suffix("").parts
            if parts[0] not in _LEFT_OUT:
                self._paths[".".join(parts).removesuffix(".__init__")] = str(file)
                self._packed[str(file)] = zlib.compress(file.read_bytes(), 1)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return spec_from_loader(name, self) if name in self._paths else None

    def get_filename(self, fullname: str) -> str:
        return self._paths[fullname]

    def get_data(self, path: str) -> bytes:
        if path not in self._packed:
            raise FileNotFoundError(path)
        return zlib.decompress(self._packed[path])


# Last, so that a game's own modules come first, as they do on disk.
sys.meta_path.append(PackedLibrary())
