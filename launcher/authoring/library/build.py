"""Checking and packing games, and writing them with their index and pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from launcher.authoring.library.pages import HOME, Page, Site, site_files
from launcher.authoring.library.site_folder import SiteFolder, open_site_folder
from launcher.authoring.pack import SITE_RECORD, shipped_files
from launcher.packages.errors import PackageError
from launcher.packages.layout import LogicKind, picture_suffix
from launcher.packages.library_entry import library_entry
from launcher.packages.library_index import parse_index
from launcher.packages.limits import MAX_PACKAGE_BYTES, MEGABYTE
from launcher.packages.names import VENV_MARK
from launcher.packages.reader import Package, find_packages, package_of
from launcher.packages.versions import is_older
from launcher.packages.zips import refuse_excess
from launcher.protocol.library import (
    INDEX,
    MAX_INDEX_BYTES,
    MAX_LIBRARY_GAMES,
    LibraryGame,
    LibraryIndex,
)
from launcher.windowing.pictures import PicturePress


class GamesRefused(Exception):
    """It has a line for each game that cannot be published."""


@dataclass(frozen=True)
class Built:
    games: list[LibraryGame]
    # As they were before, by id. It has those that are gone, too.
    earlier: dict[str, LibraryGame]


@dataclass
class LibraryBuild:
    site: Site
    # Prints a game's problems, and says whether it has no errors.
    check: Callable[[Path], bool]
    warn: Callable[[str], object]
    # What players have now, if that is not the index in the folder.
    published: LibraryIndex | None = None
    replaces_versions: bool = False
    _paths: dict[str, Path] = field(default_factory=dict, init=False)

    def write(self, sources: Sequence[Path], folder: Path) -> Built:
        """Raises `GamesRefused` or `PackageError`, and then the folder is as it was."""
        paths = _game_paths(sources, folder)
        with open_site_folder(folder) as output, PicturePress() as press:
            output.require_free(HOME)
            output.require_free(INDEX)
            here = _index_in(folder)
            earlier = {game.id: game for game in (self.published or here).games}
            # Checking takes seconds for each game.
            checked = {game.package.sha256 for game in here.games if output.is_from_this_version}
            pages, failures = [], []
            for path in paths:
                try:
                    pages.append(self._add_game(path, output, press, earlier, checked))
                except PackageError as failure:
                    failures.append(f"{path}: {failure}")
            if failures:
                raise GamesRefused("\n".join([*failures, f"Nothing was written to {folder}."]))
            pages.sort(key=lambda page: (page.game.display_name.casefold(), page.game.id))
            games = [page.game for page in pages]
            site = replace(self.site, name=self.site.name or _name_for(games))
            output.add(site_files(site, pages))
            output.add({INDEX: _index_file(site, games)})
            output.commit()
        return Built(games, earlier)

    def _add_game(
        self,
        path: Path,
        output: SiteFolder,
        press: PicturePress,
        earlier: dict[str, LibraryGame],
        checked: set[str],
    ) -> Page:
        try:
            package = package_of(shipped_files(path))
        except PackageError:
            # The reader stops at the first fault, and this names them all.
            self._require_sound(path)
            raise
        info = package.info
        if (other := self._paths.setdefault(info.id.casefold(), path)) != path:
            raise PackageError(f'It has the id "{info.id}", as {other} has. Keep one of them.')
        game, files = library_entry(_with_safe_cover(package, press))
        refuse_excess("The zip", 0, game.package.size, MAX_PACKAGE_BYTES)
        if not self.replaces_versions and game.id in earlier:
            _require_higher_version(game, earlier[game.id])
        if game.package.sha256 not in checked:
            self._require_sound(path)
            for name in package.screenshot_names:
                _redrawn(press, package.files[name], f"The screenshot “{name}”")
        if not game.version:
            self.warn(f'{path}: It has no "version", so players cannot tell its releases apart.')
        if package.logic_kind is LogicKind.SERVICE:
            self.warn(f'{path}: Its zip gives everyone the "url" of its service.')
        output.add(files)
        return Page(game, info.how_to_play)

    def _require_sound(self, path: Path) -> None:
        if not self.check(path):
            raise PackageError("Mend its errors first.")


def _game_paths(sources: Sequence[Path], folder: Path) -> list[Path]:
    site = folder.resolve()
    paths: dict[Path, Path] = {}
    for source in sources:
        if source.resolve().is_relative_to(site):
            raise PackageError(
                f"The site's folder {folder} holds the games themselves. Name another folder."
            )
        found = [
            path for path in find_packages(source) if path == source or not _is_no_game(path, site)
        ]
        if not found:
            raise PackageError(f"There is no game in {source}. Name a game or a folder of games.")
        paths |= {path.resolve(): path for path in found}
    if len(paths) > MAX_LIBRARY_GAMES:
        raise PackageError(f"A library holds up to {MAX_LIBRARY_GAMES:,} games.")
    return list(paths.values())


def _is_no_game(path: Path, site: Path) -> bool:
    """Of what lies among games. Any other folder may be a game that has lost its config."""
    if site.is_relative_to(path.resolve()):
        return find_packages(path) != [path]
    return any((path / mark).exists() for mark in (SITE_RECORD, VENV_MARK))


def _index_in(folder: Path) -> LibraryIndex:
    path = folder / INDEX
    if not path.exists():
        return LibraryIndex(games=[])
    return parse_index(path.read_bytes(), str(folder))


def _require_higher_version(game: LibraryGame, before: LibraryGame) -> None:
    if not before.version or game.package.sha256 == before.package.sha256:
        return
    if not is_older(before.version, game.version):
        raise PackageError(
            f"Its files differ from those of version {before.version} in the library. Set "
            f'"version" in its config above {before.version}. If nobody has that version yet, '
            "add --replace."
        )


def _with_safe_cover(package: Package, press: PicturePress) -> Package:
    """A browser runs the scripts of an SVG that is opened by itself, so none is published."""
    if not package.cover:
        return package
    png = _redrawn(press, package.cover, "Its cover")
    is_kept = picture_suffix(package.cover) != ".svg" and len(package.cover) <= len(png)
    return package if is_kept else replace(package, cover=png)


def _redrawn(press: PicturePress, picture: bytes, what: str) -> bytes:
    try:
        png = press.png_of(picture)
    except OSError as cause:
        raise PackageError(f"{what} could not be drawn: {cause}.") from cause
    if not png:
        raise PackageError(f"{what} is damaged, or no PNG, JPEG or SVG that needs no other file.")
    return png


def _name_for(games: list[LibraryGame]) -> str:
    if len(games) == 1:
        return games[0].display_name
    author, *others = {game.author for game in games}
    return f"Games by {author}" if author and not others else "Game library"


def _index_file(site: Site, games: list[LibraryGame]) -> bytes:
    index = LibraryIndex(name=site.name, description=site.description, games=games)
    content = f"{index.model_dump_json()}\n".encode()
    if len(content) > MAX_INDEX_BYTES:
        raise PackageError(
            f"The index would be larger than the {MAX_INDEX_BYTES // MEGABYTE} MB that a launcher "
            "reads. Split the games between several libraries."
        )
    return content
