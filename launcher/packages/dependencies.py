"""Adding the config's "dependencies" to a game that is still its author's folder.

A zip holds its dependencies already, so reading one never downloads anything.
"""

import json
import re
from contextlib import suppress
from pathlib import Path

from launcher.packages import layout
from launcher.packages.config import written_values
from launcher.packages.errors import PackageError
from launcher.packages.files import Files, explained, inside, read_files
from launcher.packages.json_text import read_object
from launcher.packages.layout import DEPENDENCIES, DEPENDENCY_LOCK
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.packages.names import hash_of, is_hash
from launcher.packages.reader import Package, package_of, read_part
from launcher.packages.zips import write_zip
from launcher.system.files import write_atomically
from launcher.system.folders import cache_folder

_LOCK_FORMAT = 1
_WHEEL = re.compile(r"([A-Za-z0-9][\w.]*)-(\d[\w.!+]*)-[\w.-]+\.whl")
_AFRESH = f"Delete {DEPENDENCY_LOCK} to choose the versions afresh."


def read_source(path: Path) -> Package:
    """As `read_package`, and a folder gets its dependencies."""
    files = layout.package_files(read_files(path, MAX_PACKAGE_BYTES))
    return package_of(with_dependencies(files, path))


def path_to_serve(path: Path) -> Path:
    """A server downloads nothing, so it gets a folder that lacks its dependencies as a zip."""
    try:
        files = layout.package_files(read_files(path, MAX_PACKAGE_BYTES))
    except PackageError:
        # The server says what is wrong.
        return path
    if (whole := with_dependencies(files, path)) == files:
        return path
    packed = _cached(f"{hash_of(bytes(path.resolve()))}.zip")
    with explained(f"Cannot write {packed}"):
        write_atomically(packed, write_zip(whole))
    return packed


def with_dependencies(files: Files, path: Path | None) -> Files:
    """`files` were read from `path`, or downloaded. For a new folder, this runs pip and locks."""
    if not (pins := _dependencies_of(files)):
        return files
    locked = _locked_wheels(files, pins)
    if inside(files, DEPENDENCIES):
        if locked:
            return files
        raise PackageError(
            f'The folder {DEPENDENCIES} is where "dependencies" go, and it holds something else. '
            "Delete or rename it."
        )
    if path is None or not path.is_dir():
        name = path.name if path else "The zip"
        raise PackageError(f"{name} lacks its dependencies. Make it with `cavoke pack`.")
    from launcher.packages import wheels

    contents = _wheels_of(locked) if locked else _kept(wheels.resolve(pins))
    hashes = {wheel: hash_of(contents[wheel]) for wheel in sorted(contents)}
    values = {"format": _LOCK_FORMAT, "dependencies": pins, "wheels": hashes}
    lock = (json.dumps(values, indent=2) + "\n").encode()
    dependencies: Files = {}
    for wheel in hashes:
        dependencies |= wheels.files_in(wheel, contents[wheel])
    if not locked and (path / layout.CONFIG).exists():
        # Without it the game still runs, with the versions that pip chooses each time.
        with suppress(OSError):
            (path / DEPENDENCY_LOCK).write_bytes(lock)
    return (
        files
        | {DEPENDENCY_LOCK: lock}
        | {DEPENDENCIES + n: data for n, data in dependencies.items()}
    )


def _dependencies_of(files: Files) -> list[str]:
    if layout.PYTHON_RULES not in files:
        return []
    try:
        pins = written_values(read_part(files, layout.CONFIG)).get("dependencies", [])
    except PackageError:
        # Whoever reads the config next says what is wrong with it.
        return []
    return sorted({pin.replace(" ", "") for pin in pins})


def _locked_wheels(files: Files, pins: list[str]) -> dict[str, str]:
    """Hashes by file name. Empty if there is no lock for just these dependencies."""
    if DEPENDENCY_LOCK not in files:
        return {}
    lock = read_object(DEPENDENCY_LOCK, files[DEPENDENCY_LOCK])
    if lock.get("format") != _LOCK_FORMAT:
        raise PackageError(
            f"{DEPENDENCY_LOCK} is not in a format that this version knows. {_AFRESH}"
        )
    hashes = lock.get("wheels")
    if not isinstance(hashes, dict) or not all(
        _WHEEL.fullmatch(wheel) and is_hash(str(digest)) for wheel, digest in hashes.items()
    ):
        raise PackageError(f"{DEPENDENCY_LOCK} is damaged. {_AFRESH}")
    return hashes if lock.get("dependencies") == pins else {}


def _wheels_of(locked: dict[str, str]) -> Files:
    from launcher.packages import wheels

    found = {}
    for wheel, digest in locked.items():
        with suppress(OSError):
            if hash_of(content := _cached(f"{digest}.whl").read_bytes()) == digest:
                found[wheel] = content
    if missing := [wheel for wheel in locked if wheel not in found]:
        pins = ["==".join(wheel.split("-")[:2]) for wheel in missing]
        fetched = _kept(wheels.download(pins, "--no-deps"))
        for wheel in missing:
            found[wheel] = fetched.get(wheel, b"")
            if hash_of(found[wheel]) != locked[wheel]:
                raise PackageError(f"pip's {wheel} is not the one that was locked. {_AFRESH}")
    return found


def _kept(contents: Files) -> Files:
    for content in contents.values():
        with suppress(OSError):
            write_atomically(_cached(f"{hash_of(content)}.whl"), content)
    return contents


def _cached(name: str) -> Path:
    return cache_folder() / "dependencies" / name
