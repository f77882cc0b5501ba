"""The games on offer, and the older versions that running sessions still use."""

import asyncio
import logging
from collections import ChainMap
from collections.abc import Callable, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from launcher.packages.consents import HARM, rules_are_agreed
from launcher.packages.errors import PackageError
from launcher.packages.installed import InstalledGames
from launcher.packages.layout import LogicKind
from launcher.packages.listing import InstalledZip
from launcher.packages.names import hash_of
from launcher.packages.reader import Package, find_packages
from launcher.packages.store import PackageStore
from launcher.protocol.errors import Reason
from launcher.rules.load_check import why_unconfined
from launcher.rules.loading import (
    failing_logic,
    keep_from_rules,
    lacks_runtime,
    make_runtime,
    open_logic,
    runs_natively,
)
from launcher.rules.logic import Logic, LogicFailed
from launcher.rules.state_forms import StateForm
from launcher.server.catalog.installed import InstalledCatalog
from launcher.server.catalog.library import Library, OwnedGame
from launcher.server.catalog.versions import Archive, Versions
from launcher.server.model.errors import CannotStart, Refused, VersionLost
from launcher.server.model.settings import ServerSettings
from launcher.server.store.database import Database
from launcher.server.store.submissions import SubmissionStore
from launcher.system.folders import BUNDLED_GAMES, installed_games_folder

log = logging.getLogger(__name__)

# Either has its `info` and its `content_hash`.
Game = Package | InstalledZip


class GameCatalog:
    def __init__(self, settings: ServerSettings, database: Database) -> None:
        self._settings = settings
        self._database = database
        # A launcher's own server publishes nothing and has no peers, so its folder is enough.
        self._is_local = settings.is_local
        keep_from_rules(settings.data_dir, *settings.private_files)
        self._archive = Archive(database)
        folder_store = PackageStore(
            settings.data.cache if database.is_shared else settings.data.package_folder
        )
        self._versions = Versions(
            folder_store, self._archive, archives_additions=not self._is_local
        )
        self.library = Library(settings.name, settings.data.library)
        # Each published game's hash and owner, as they were last read.
        self._published_as: dict[str, tuple[str, str]] = {}
        self._installed = InstalledCatalog(InstalledGames(installed_games_folder()), self._versions)
        self._noticing = asyncio.Lock()
        # By id. Each hides a game of the same id in those after it.
        self._given: dict[str, Package] = {}
        self._published: dict[str, Package] = {}
        self._bundled: dict[str, Package] = {}
        layers: list[MutableMapping[str, Any]] = [
            self._given,
            self._installed.listed,
            self._published,
            self._bundled,
        ]
        self._current: ChainMap[str, Game] = ChainMap(*layers)
        self._logics: dict[tuple[str, StateForm, bool], Logic] = {}
        # For the packages asked about so far.
        self._keeps_json: dict[str, bool] = {}
        self._is_native: dict[str, bool] = {}

    async def load(self, hashes_in_use: list[str]) -> None:
        try:
            if not self._is_local:
                await self._archive.files.sweep()
                await self._archive.take_stock()
            await self._load_folders()
            if not self._is_local:
                await self.notice_installs()
            self._versions.drop_all_but(hashes_in_use)
        except PackageError as error:
            raise CannotStart(str(error)) from None
        if not self._is_local:
            await self._prepare_rules()

    async def notice_installs(self) -> None:
        """Catch up with games installed, published, replaced or removed since the last look."""
        async with self._noticing:
            if not self._is_local:
                # The games stay as they were until the database is back.
                with suppress(Refused):
                    await self._notice_published()
                return
            await self._installed.notice_changes()

    async def add(self, path: Path) -> Package:
        try:
            package = await self._versions.add(path)
        except PackageError as error:
            raise Refused(Reason.INVALID, str(error)) from error
        self._given[package.info.id] = package
        return package

    def games(self) -> list[Game]:
        return sorted(self._current.values(), key=lambda game: game.info.display_name.casefold())

    def packages(self) -> list[Package]:
        """All of an operator's games. A launcher's installed ones are only listed."""
        return [game for game in self.games() if isinstance(game, Package)]

    def current(self, game_id: str) -> Game:
        if game_id not in self._current:
            raise Refused(Reason.NOT_FOUND, "This server has no such game.")
        return self._current[game_id]

    async def listed(self, game_id: str) -> Game:
        """As `current`, but also a game so new that only another process knows of it."""
        if game_id not in self._current or (
            self._is_local and self._installed.may_have_changed(game_id)
        ):
            await self.notice_installs()
        return self.current(game_id)

    async def find(self, game_id: str) -> Package:
        if isinstance(game := await self.listed(game_id), Package):
            return game
        try:
            return await self._installed.package(game)
        except PackageError as error:
            message = f"{game.info.display_name} cannot be opened. {error}"
            raise Refused(Reason.INVALID, message) from None

    def with_owner(self, package: Package) -> OwnedGame:
        """The owner is a mark that stays the same for one account, whatever it is called."""
        if package is not self._published.get(package.info.id):
            return OwnedGame(package)
        package_hash, user_id = self._published_as[package.info.id]
        # Nothing shows that two anonymous uploads came from one person.
        return OwnedGame(package, hash_of(f"owner/{user_id or package_hash}".encode())[:32])

    async def version(self, package_hash: str) -> Package:
        if not self._versions.has(package_hash):
            await self._read_if_installed(lambda game: game.content_hash == package_hash)
        return await self._versions.get(package_hash)

    async def logic(self, package_hash: str) -> Logic:
        try:
            package = await self.version(package_hash)
        except VersionLost:
            return failing_logic(str(VersionLost()))
        native = await self._may_run_natively(package)
        # It is the form that new games begin in. A native worker goes on with a game in its own.
        is_json = native and await self._expects_json_state(package)
        form = StateForm.JSON if is_json else StateForm.EXACT
        if (key := (package_hash, form, native)) not in self._logics:
            timeout = self._settings.logic_timeout_seconds
            self._logics[key] = open_logic(package, timeout, state_form=form, native=native)
        return self._logics[key]

    async def client_path(self, client_hash: str) -> Path:
        await self._read_if_installed(lambda game: game.info.client_hash == client_hash)
        return await self._versions.client_path(client_hash)

    async def close(self) -> None:
        await asyncio.gather(*(logic.close() for logic in self._logics.values()))
        self._versions.close()

    async def _read_if_installed(self, is_wanted: Callable[[InstalledZip], bool]) -> None:
        if self._is_local:
            if not self._installed.is_listed:
                await self.notice_installs()
            await self._installed.read_any(is_wanted)

    async def _may_run_natively(self, package: Package) -> bool:
        if runs_natively(package):
            return True
        content_hash = package.content_hash
        if self._is_local and (await self._installed.installed_as(package)).is_native:
            return True
        if content_hash not in self._is_native:
            # The first has run natively before, and WebAssembly cannot read its states.
            self._is_native[content_hash] = await self._archive.expects_json_state(
                content_hash
            ) or (self._settings.trust and bool(await why_unconfined(package)))
        return self._is_native[content_hash] or (self._is_local and rules_are_agreed(content_hash))

    async def _expects_json_state(self, package: Package) -> bool:
        if self._is_local:
            return (await self._installed.installed_as(package)).expects_json_state
        package_hash = package.content_hash
        if package_hash not in self._keeps_json:
            is_ours = any(game.content_hash == package_hash for game in self._bundled.values())
            expects = not is_ours and await self._archive.expects_json_state(package_hash)
            self._keeps_json[package_hash] = expects
        return self._keeps_json[package_hash]

    async def _prepare_rules(self) -> None:
        games = [game for game in self.packages() if not runs_natively(game)]
        if games and self._settings.trust:
            log.warning("Rules that this system cannot confine will run anyway. They %s.", HARM)
        for game in games:
            if game.logic_kind is LogicKind.PROGRAM and not await self._may_run_natively(game):
                log.warning(
                    "The rules of %s are an executable, which this system cannot confine. "
                    "They will not run unless you add --trust.",
                    game.info.id,
                )
        if any(map(lacks_runtime, games)):
            log.info("Making the sandbox for games' rules, which takes about half a minute.")
            try:
                await make_runtime()
            except LogicFailed as failure:
                log.error("%s %s", failure, failure.detail)

    async def _load_folders(self) -> None:
        given = [(self._given, folder) for folder in self._settings.games]
        for layer, folder in [(self._bundled, BUNDLED_GAMES), *given]:
            for path in find_packages(folder):
                if package := await self._add_or_skip(path):
                    layer[package.info.id] = package

    async def _notice_published(self) -> None:
        stored = await SubmissionStore(self._database).published_with_owners()
        for game_id in self._published_as.keys() - stored.keys():
            self._published.pop(game_id, None)
            del self._published_as[game_id]
        for game_id, (package_hash, user_id) in stored.items():
            if (package_hash, user_id) != self._published_as.get(game_id):
                try:
                    self._published[game_id] = await self._versions.get(package_hash)
                except VersionLost:
                    self._published.pop(game_id, None)
                self._published_as[game_id] = (package_hash, user_id)

    async def _add_or_skip(self, path: Path) -> Package | None:
        try:
            return await self._versions.add(path)
        except PackageError as error:
            log.warning("Skipped the game in %s: %s", path, error)
            return None
