"""A small versioned JSON file that several launchers share."""

import json
import logging
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock
from pydantic import BaseModel, ConfigDict, ValidationError

from launcher.packages.errors import PackageError
from launcher.packages.json_text import read_object
from launcher.system.files import write_atomically

_log = logging.getLogger(__name__)
_FORMAT = 1
_LOCK_SECONDS = 60
_MOST_FAULTS = 100


class Record(BaseModel):
    """Fields that a later version added are kept when the file is written again."""

    model_config = ConfigDict(extra="allow", validate_assignment=True, defer_build=True)


class VersionedFile(Record):
    format: int = _FORMAT


V = TypeVar("V", bound=VersionedFile)


class StoredFile(Generic[V]):
    """Where the file cannot or must not be written, changes last until the program ends."""

    def __init__(self, path: Path, shape: type[V]) -> None:
        self.path = path
        # What went wrong with the file, for the player. Empty when nothing did.
        self.notice = ""
        self._shape = shape
        self._unsaved: V | None = None
        self._thread_lock = threading.Lock()

    def read(self) -> V:
        with self._locked():
            return self._load()

    def change(self, edit: Callable[[V], object]) -> None:
        """Applies `edit` to the latest content, so another launcher's change is not undone."""
        with self._locked():
            content = self._load()
            edit(content)
            self._save(content)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._thread_lock, locked_if_possible(self.path.with_suffix(".lock")):
            yield

    def _load(self) -> V:
        if self._unsaved is not None:
            return self._unsaved.model_copy(deep=True)
        try:
            return self._parse(self.path.read_bytes())
        except FileNotFoundError:
            pass
        except OSError as error:
            self._stop_saving(f"cannot be read ({error.strerror})")
        return self._shape()

    def _parse(self, saved: bytes) -> V:
        written: Any = None
        try:
            written = _read_json(self.path.name, saved)
            if VersionedFile.model_validate(written).format <= _FORMAT:
                return self._shape.model_validate_json(json.dumps(written))
        except (ValueError, RecursionError, PackageError):
            return self._mend(written)
        self._stop_saving("was written by a newer version of Cavoke Launcher")
        return self._shape()

    def _mend(self, written: Any) -> V:
        aside = self.path.with_suffix(f".damaged-{uuid.uuid4().hex[:8]}.json")
        self.path.replace(aside)
        content = _sound_part(self._shape, written)
        outcome = "has been started afresh" if content is None else "what was unusable is reset"
        self._tell(f"{self.path.name} was damaged and {outcome}. It is kept as {aside.name}.")
        if content is None:
            return self._shape()
        self._save(content)
        return content

    def _save(self, content: V) -> None:
        if self._unsaved is None:
            try:
                write_atomically(self.path, content.model_dump_json(indent=2).encode())
                return
            except OSError as error:
                self._stop_saving(f"cannot be written ({error.strerror})")
        self._unsaved = content

    def _stop_saving(self, why: str) -> None:
        self._unsaved = self._shape()
        self._tell(f"{self.path} {why}, so changes will last only until you quit.")

    def _tell(self, notice: str) -> None:
        self.notice = notice
        _log.warning("In %s: %s", self.path.parent, notice)


def _read_json(name: str, saved: bytes) -> Any:
    try:
        return json.loads(saved)
    except ValueError:
        # Someone has edited it, and a comment or a stray comma should not cost them everything.
        return read_object(name, saved)


def _sound_part(shape: type[V], written: Any) -> V | None:
    """Without its unusable values, so that one slip does not cost every server or token."""
    for _ in range(_MOST_FAULTS):
        try:
            return shape.model_validate_json(json.dumps(written))
        except ValidationError as error:
            if not _remove(written, error.errors()[0]["loc"]):
                break
        except RecursionError:
            break
    return None


def _remove(holder: Any, place: tuple[int | str, ...]) -> bool:
    """Removes the value at `place`, or else the nearest one that holds it."""
    try:
        if not _remove(holder[place[0]], place[1:]):
            del holder[place[0]]
    except (LookupError, TypeError):
        return False
    return True


@contextmanager
def locked_if_possible(path: Path) -> Iterator[None]:
    """A folder that cannot hold a lock cannot be written either, so there is nothing to guard."""
    with ExitStack() as held:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(path, timeout=_LOCK_SECONDS))
        except OSError as error:
            _log.debug("Going on without %s: %s", path, error)
        yield
