"""A child that makes the runtime. If it fails, the last line that it prints says why."""

import os
import platform
import shutil
import sys
import tempfile
import time
from contextlib import chdir, suppress
from pathlib import Path

from filelock import FileLock
from wasmtime import Config, Engine
from wasmtime.component import Component

from launcher.rules.webassembly.guest import INTERFACE
from launcher.sandbox.lifetime import die_with_parent
from launcher.sandbox.webassembly import sources
from launcher.system.files import write_atomically

_SYSTEMS = {"linux": "unknown-linux-gnu", "win32": "pc-windows-msvc", "darwin": "apple-darwin"}
_PROCESSORS = {"amd64": "x86_64", "arm64": "aarch64"}
# Another installation may share the folder, and still use its own.
_KEPT_SECONDS = 7 * 24 * 3600


def main(arguments: list[str]) -> int:
    file = Path(arguments[0])
    die_with_parent(int(arguments[1]))
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(file.with_name("making.lock")):
            if not file.is_file():
                _delete_old_runtimes(file.parent)
                write_atomically(file, _compiled(_component()))
    except Exception as error:
        cause = " ".join(str(error).partition("Stack backtrace")[0].split())[-300:]
        sys.stdout.buffer.write(f"\n{cause}".encode(errors="replace"))
        return 1
    return 0


def _component() -> bytes:
    import componentize_py  # type: ignore[import-untyped]

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, chdir(scratch):
        for name, source in sources().items():
            Path("launcher", name).parent.mkdir(parents=True, exist_ok=True)
            for folder in Path("launcher", name).parents[:-1]:
                (folder / "__init__.py").touch()
            shutil.copyfile(source, Path("launcher", name))
        Path("rules.wit").write_text(INTERFACE, encoding="utf-8")
        # It would otherwise take in an environment's packages, or ask pipenv for them.
        os.environ.update(VIRTUAL_ENV=scratch, PATH="")
        Path("site-packages").mkdir()
        sys.argv = ["componentize-py", "--quiet", "-d", "rules.wit", "componentize"]
        sys.argv += ["launcher.rules.webassembly.guest_main", "-o", "rules.wasm"]
        componentize_py.script()
        return Path("rules.wasm").read_bytes()


def _compiled(component: bytes) -> bytes:
    config, processor = Config(), platform.machine().lower()
    if system := _SYSTEMS.get(sys.platform):
        # Naming the target leaves out this processor's extras, so the file runs on any other.
        config.target = f"{_PROCESSORS.get(processor, processor)}-{system}"
    return bytes(Component(Engine(config), component).serialize())


def _delete_old_runtimes(folder: Path) -> None:
    for old in folder.glob(f"{'[0-9a-f]' * 16}.cwasm"):
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _KEPT_SECONDS:
                old.unlink()
