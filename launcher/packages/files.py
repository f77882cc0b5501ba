"""A package's files in memory, read from a folder or a zip and written back whole."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.names import VENV_MARK, is_litter, refuse_clashes, tidy_name
from launcher.packages.text import as_utf8
from launcher.packages.zips import read_zip, refuse_excess
from launcher.system.files import is_link, move_into_place, of_any_length

Files = dict[str, bytes]

_SOURCE_ENDINGS = (".py", ".qml", ".js", ".mjs", "qmldir")
# How the programs and libraries of Linux and macOS begin.
NATIVE_MARKS = (b"\x7fELF", *map(bytes.fromhex, ("cffaedfe", "cefaedfe", "cafebabe", "cafebabf")))
# Zips often lose the run bit, so it is not asked.
_PROGRAM_MARKS = (b"#!", *NATIVE_MARKS)


def read_files(path: Path, most_bytes: int) -> Files:
    with explained(f"Cannot read {path}"):
        if path.is_dir():
            return _tidy_sources(_read_folder(path, most_bytes))
        if not path.is_file():
            raise PackageError(f"There is no folder or zip at {path}.")
        return _tidy_sources(read_zip(path, path.name, most_bytes))


def unzip(content: bytes, label: str, most_bytes: int) -> Files:
    return _tidy_sources(read_zip(content, label, most_bytes))


def shallowest_folders(files: Files, holds: Callable[[str], bool]) -> list[str]:
    """The folders nearest the top with a file whose lowercase name passes, as path prefixes."""
    folders = set()
    for name in files:
        folder, slash, base = name.rpartition("/")
        if holds(base.lower()):
            folders.add(folder + slash)
    depth = min((folder.count("/") for folder in folders), default=0)
    return sorted(folder for folder in folders if folder.count("/") == depth)


def inside(files: Files, prefix: str) -> Files:
    return {name[len(prefix) :]: data for name, data in files.items() if name.startswith(prefix)}


def write_folder(folder: Path, files: Mapping[str, bytes], *, programs: bool = False) -> None:
    """Make `folder` appear whole or not at all. If another process gets there first, it wins."""
    with explained(f"Cannot write {folder}"):
        folder = of_any_length(folder)
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix=".draft-"))
        try:
            for name, content in files.items():
                path = draft / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                if programs and content.startswith(_PROGRAM_MARKS):
                    path.chmod(0o755)
            try:
                move_into_place(draft, folder)
            except OSError:
                if not folder.is_dir():
                    raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def remove_folder(folder: Path) -> None:
    """Take it away at once, so that nobody finds half of it."""
    with tempfile.TemporaryDirectory(
        dir=of_any_length(folder.parent), prefix=".removed-", ignore_cleanup_errors=True
    ) as bin_folder:
        try:
            folder.rename(Path(bin_folder, "folder"))
        except OSError:
            # Already gone, or in use on Windows.
            return


@contextmanager
def explained(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PackageError(f"{what}: {error.strerror or error}.") from error


def _read_folder(root: Path, most_bytes: int) -> Files:
    root = of_any_length(root.resolve())
    found: list[tuple[str, Path]] = []
    size = 0
    for path in _walk(root):
        if (name := tidy_name(path.relative_to(root).as_posix())) is None:
            continue
        if is_link(path) and not (path.is_file() and path.resolve().is_relative_to(root)):
            raise PackageError(f"“{name}” is a link. Put the file itself in the package.")
        if not path.is_file():
            raise PackageError(f"“{name}” is not an ordinary file.")
        found.append((name, path))
        size += path.stat().st_size
        refuse_excess(root.name, len(found), size, most_bytes)
    refuse_clashes([name for name, _ in found])
    return {name: path.read_bytes() for name, path in found}


def _walk(root: Path) -> Iterator[Path]:
    folders = [root]
    while folders:
        with os.scandir(folders.pop()) as entries:
            for entry in entries:
                if not entry.is_dir(follow_symlinks=False) or is_link(Path(entry)):
                    yield Path(entry)
                elif not is_litter(entry.name) and not Path(entry, VENV_MARK).exists():
                    folders.append(Path(entry))


def _tidy_sources(files: Files) -> Files:
    return {name: _tidy_source(name, content) for name, content in files.items()}


def _tidy_source(name: str, content: bytes) -> bytes:
    is_script = content.startswith((b"#!", b"\xef\xbb\xbf#!", b"\xff\xfe#\0!\0"))
    if is_script or name.lower().endswith(_SOURCE_ENDINGS):
        content = as_utf8(name, content)
    if is_script and content[:256].partition(b"\n")[0].endswith(b"\r"):
        content = content.replace(b"\r\n", b"\n")
    return content
