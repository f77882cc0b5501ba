"""A folder that is written again and again, and may also hold files that are not ours."""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from launcher import __version__
from launcher.authoring.pack import SITE_RECORD
from launcher.packages.errors import PackageError
from launcher.packages.files import explained
from launcher.packages.names import hash_of, tidy_name
from launcher.system.files import move_into_place, remove_file
from launcher.system.folders import cache_folder

_FORMAT = 1
_DRAFT = ".cavoke-draft"


class _Record(BaseModel):
    format: int = _FORMAT
    cavoke: str = __version__
    # Each file's fingerprint. While the site is being replaced, the earlier one counts too.
    files: dict[str, list[str]] = {}


class SiteFolder:
    """Nothing that is added shows until `commit`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._draft = folder / _DRAFT
        self._earlier = _read_record(folder / SITE_RECORD)
        self._ours: dict[str, list[str]] = {}
        self._changed: list[str] = []

    @property
    def is_from_this_version(self) -> bool:
        return self._earlier.cavoke == __version__

    def require_free(self, name: str) -> None:
        if (self.folder / name).exists() and not self._is_ours(name):
            how = "was changed after the last build" if name in self._earlier.files else ""
            raise PackageError(
                f"{self.folder / name} {how or 'is not from a build'}, and would be replaced. "
                "Move it away, or build into another folder."
            )

    def add(self, files: Mapping[str, bytes]) -> None:
        """They appear in the order in which they were added."""
        for name, content in files.items():
            if name in self._ours:
                continue
            path = self.folder / name
            if not (path.is_file() and path.read_bytes() == content):
                self.require_free(name)
                self._write_draft(name, content)
                self._changed.append(name)
            elif name not in self._earlier.files:
                continue
            self._ours[name] = [_fingerprint(content)]

    def commit(self) -> None:
        earlier = self._earlier.files
        both = {name: earlier.get(name, []) + self._ours.get(name, []) for name in earlier}
        with ExitStack() as undo:
            # First, so that a build which is killed here knows its files the next time.
            self._write_record(self._ours | both)
            for name in (SITE_RECORD, *self._changed):
                self._put_in_place(name, undo)
            undo.pop_all()
        for name in earlier.keys() - self._ours.keys():
            if self._is_ours(name):
                remove_file(self.folder / name)
        self._write_record(self._ours)
        move_into_place(self._draft / "new" / SITE_RECORD, self.folder / SITE_RECORD)

    def _put_in_place(self, name: str, undo: ExitStack) -> None:
        path, kept = self.folder / name, self._draft / "old" / name
        if path.exists():
            kept.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, kept)
            undo.callback(move_into_place, kept, path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            undo.callback(remove_file, path)
        move_into_place(self._draft / "new" / name, path)

    def _is_ours(self, name: str) -> bool:
        path = self.folder / name
        known = self._earlier.files.get(name, [])
        return bool(known) and path.is_file() and _fingerprint(path.read_bytes()) in known

    def _write_record(self, files: dict[str, list[str]]) -> None:
        text = json.dumps(_Record(files=files).model_dump(), indent=1, sort_keys=True)
        self._write_draft(SITE_RECORD, f"{text}\n".encode())

    def _write_draft(self, name: str, content: bytes) -> None:
        path = self._draft / "new" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


@contextmanager
def open_site_folder(folder: Path) -> Iterator[SiteFolder]:
    with explained(f"Cannot write {folder}"), ExitStack() as stack:
        if folder.exists() and not folder.is_dir():
            raise PackageError(f"{folder} is a file. Name a folder for the site.")
        lock = FileLock(cache_folder() / "sites" / f"{hash_of(bytes(folder.resolve()))}.lock")
        try:
            stack.enter_context(lock.acquire(blocking=False))
        except Timeout:
            raise PackageError(f"Another build is writing {folder}. Wait for it to end.") from None
        if not folder.exists():
            stack.callback(_remove_if_empty, folder)
        stack.callback(shutil.rmtree, folder / _DRAFT, ignore_errors=True)
        yield SiteFolder(folder)


def _read_record(path: Path) -> _Record:
    if not path.exists():
        return _Record(cavoke="")
    try:
        record = _Record.model_validate_json(path.read_bytes())
    except ValidationError:
        record = None
    if record is None or record.format > _FORMAT or any(tidy_name(n) != n for n in record.files):
        raise PackageError(
            f"{path} is damaged, or from a newer version of Cavoke. Build into another folder."
        )
    return record


def _fingerprint(content: bytes) -> str:
    # On Windows, git changes the line endings of a site that it keeps.
    return hash_of(content.replace(b"\r\n", b"\n"))


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
