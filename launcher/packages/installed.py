"""A folder of installed games: one zip for each id, replaced in one step, and the one before."""

import hashlib
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.files import explained
from launcher.packages.origin import Origin
from launcher.packages.reader import Package, read_package
from launcher.packages.zips import write_zip
from launcher.protocol.base import WireModel
from launcher.system.files import move_into_place, remove_file, write_atomically

# The first line of the zip's comment. Format 1 has no comment.
_FORMAT = b"cavoke installed game 2\n"


class InstalledGame(WireModel):
    """The rest of the comment, so that a game and its origin are replaced together."""

    id: str
    name: str
    version: str
    content_hash: str
    origin: Origin


class InstalledGames:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def add(self, package: Package, origin: Origin | None = None) -> None:
        """What it replaces becomes the previous version."""
        game = _described(package, origin or Origin())
        content = write_zip(package.files, _FORMAT + game.model_dump_json().encode())
        with self._changing():
            before = self.about(game.id)
            if before is None or before.content_hash == game.content_hash:
                write_atomically(self.path_of(game.id), content)
            else:
                self._replace(game.id, content)

    def go_back(self, game_id: str) -> InstalledGame:
        """Swaps it with its previous version, and returns that."""
        with self._changing():
            self._require(game_id)
            if (before := self.previous(game_id)) is None:
                raise PackageError(f"No previous version of “{game_id}” is kept.")
            # A damaged copy must not take the place of a sound one.
            read_package(self._previous_path(game_id), skip_schema_check=True)
            self._replace(game_id, self._previous_path(game_id).read_bytes())
        return before

    def about(self, game_id: str) -> InstalledGame | None:
        """None if it is not installed, or is damaged."""
        return _about(self.path_of(game_id))

    def about_all(self) -> list[InstalledGame]:
        found = {path: _about(path) for path in self.stamps()}
        return [game for path, game in found.items() if game and path == self.path_of(game.id)]

    def previous(self, game_id: str) -> InstalledGame | None:
        return _about(self._previous_path(game_id))

    def has(self, game_id: str) -> bool:
        return self.path_of(game_id).is_file()

    def remove(self, game_id: str) -> None:
        self._require(game_id)
        with explained(f"Cannot remove {self.path_of(game_id)}"):
            remove_file(self.path_of(game_id))
            remove_file(self._previous_path(game_id))

    def stamps(self) -> dict[Path, tuple[int, ...]]:
        """For each zip, something that changes whenever it is replaced."""
        stamps: dict[Path, tuple[int, ...]] = {}
        for path in sorted(self.folder.glob("*.zip")):
            with suppress(OSError):
                status = path.stat()
                stamps[path] = (status.st_ino, status.st_mtime_ns, status.st_size)
        return stamps

    def read(self) -> tuple[list[Package], dict[Path, str]]:
        """The games, and what is wrong with any that have been damaged."""
        packages, problems = [], {}
        for path in self.stamps():
            try:
                packages.append(read_package(path, skip_schema_check=True))
            except PackageError as error:
                problems[path] = str(error)
        return packages, problems

    def expects_json_state(self, path: Path) -> bool:
        """Whether it was installed when states were stored as JSON."""
        with explained(f"Cannot read {path}"), zipfile.ZipFile(path) as archive:
            return not archive.comment

    def is_from_before_sandbox(self, package: Package) -> bool:
        """Whether this very version was installed with JSON states, and maybe replaced since."""
        for path in (self.path_of(package.info.id), self._previous_path(package.info.id)):
            with suppress(PackageError, zipfile.BadZipFile):
                game = _about(path) if self.expects_json_state(path) else None
                if game and game.content_hash == package.content_hash:
                    return True
        return False

    def needs_sandbox(self, game_id: str) -> bool:
        """False also for a game that was installed before rules ran in WebAssembly."""
        with suppress(PackageError, zipfile.BadZipFile):
            return not self.expects_json_state(self.path_of(game_id))
        return False

    def path_of(self, game_id: str) -> Path:
        # Ids may differ only in case, or be names that Windows reserves.
        digest = hashlib.sha256(game_id.encode(errors="replace")).hexdigest()
        return self.folder / f"{digest[:16]}.zip"

    def _previous_path(self, game_id: str) -> Path:
        return self.folder / "previous" / self.path_of(game_id).name

    def _require(self, game_id: str) -> None:
        if not self.has(game_id):
            raise PackageError(f"No game with the id “{game_id}” is installed.")

    def _replace(self, game_id: str, content: bytes) -> None:
        """Both copies are written before either is replaced, as the disk may be full."""
        path, previous = self.path_of(game_id), self._previous_path(game_id)
        draft = previous.with_suffix(".draft")
        try:
            write_atomically(draft, path.read_bytes())
            write_atomically(path, content)
            move_into_place(draft, previous)
        finally:
            remove_file(draft)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        from filelock import FileLock

        with explained(f"Cannot write {self.folder}"):
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder.with_suffix(".lock")):
                yield


def _described(package: Package, origin: Origin) -> InstalledGame:
    info = package.info
    return InstalledGame(
        id=info.id,
        name=info.display_name,
        version=info.version,
        content_hash=package.content_hash,
        origin=origin,
    )


def _about(path: Path) -> InstalledGame | None:
    with suppress(OSError, ValueError, NotImplementedError, zipfile.BadZipFile, PackageError):
        with zipfile.ZipFile(path) as archive:
            comment = archive.comment
        if comment.startswith(_FORMAT):
            return InstalledGame.model_validate_json(comment.removeprefix(_FORMAT))
        return _described(read_package(path, skip_schema_check=True), Origin())
    return None
