"""Word of installed games' updates, installing one, and going back to the previous version."""

import threading
from functools import partial

from PySide6.QtCore import QObject, QTimer, Slot

from launcher.client.http.transport import Progress
from launcher.client.libraries.added import Available
from launcher.client.libraries.fetching import Fetched, fetch_available
from launcher.client.libraries.sources import Source
from launcher.client.libraries.updates import Standing, fetch_update
from launcher.client.storage.local_games import installed_games
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.installer import Installer
from launcher.desktop.library_list import LibraryList
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.packages.installed import InstalledGame
from launcher.packages.origin import OriginKind
from launcher.packages.versions import is_older, needs_newer_launcher
from launcher.protocol.scene import listed
from launcher.windowing.view_model import Rows, ViewModel

# Well after the start, which it must not slow.
_FIRST_LOOK_MS = 5000
_LOOK_MS = 3600 * 1000
_FRESH_SECONDS = 6 * 3600
_MOST_LISTED = 8

_HereAndBefore = tuple[InstalledGame | None, InstalledGame | None]


class Updating(ViewModel):
    """`copy` is about the installed game whose page is open, and empty for any other."""

    def __init__(
        self,
        parent: QObject,
        shell: Shell,
        library_list: LibraryList,
        installer: Installer,
        server_list: ServerList,
    ) -> None:
        super().__init__(parent, updates=Rows(), count=0, canUpdateAll=False, news={}, copy={})
        self._shell = shell
        self._name_of = server_list.language.name_of
        self._words_by_id = server_list.words_by_id
        self._library_list = library_list
        self._installer = installer
        self._installed = installed_games()
        self._described = ""
        self._versions: _HereAndBefore = None, None
        self._dismissed: set[str] = set()
        self._reading = Tasks(self)
        self._changing = Tasks(self)
        library_list.changed.connect(self._show)
        installer.changed.connect(self._installs_changed)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.look)
        self._timer.start(_FIRST_LOOK_MS)

    def look(self) -> None:
        """Asks only the libraries from which a game is installed."""
        self._timer.start(_LOOK_MS)
        known = self._library_list

        def in_use() -> list[Source]:
            addresses = {game.origin.address for game in self._installed.about_all()}
            return [source for source in known.libraries.sources() if source.url in addresses]

        def ask(sources: list[Source]) -> None:
            if sources:
                known.read(lambda: known.refresh(sources, _FRESH_SECONDS))

        self._changing.run(in_use, ask, ignore)

    @Slot(str)
    def describe(self, game_id: str) -> None:
        def read() -> _HereAndBefore:
            return self._installed.about(game_id), self._installed.previous(game_id)

        def done(versions: _HereAndBefore) -> None:
            self._versions = versions
            self._show()

        if game_id != self._described:
            self._described = game_id
            done((None, None))
        self._reading.drop_pending()
        self._reading.run(read, done, ignore)

    @Slot(str)
    def update(self, game_id: str) -> None:
        available = self._updates()[game_id]
        fetch = partial(fetch_available, available)
        self._installer.get(self._name_of(available.game), game_id, fetch)

    @Slot()
    def updateAll(self) -> None:
        """One question stands for all. A failure or Cancel leaves the rest listed."""
        wanted = self._installable()
        sources = listed(list(dict.fromkeys(each.source.label for each in wanted)))
        consequence = self.tr(
            "They come from {sources}. Their rules are programs that will run on this computer. "
            "Games in progress keep their version."
        )
        self._shell.ask(
            self.tr("Update {count} games?").format(count=len(wanted)),
            consequence.format(sources=sources),
            self.tr("Update all"),
            partial(self._update_each, wanted),
        )

    @Slot()
    def check(self) -> None:
        """Asks the game's own source now. A zip or a repository is asked only so."""
        here, libraries = self._versions[0], self._library_list.libraries
        assert here is not None

        def fetch(progress: Progress, cancel: threading.Event) -> Fetched | None:
            for source in libraries.sources():
                if source.url == here.origin.address:
                    source.refresh()
            return fetch_update(libraries, here, progress, cancel, even_if_declined=True)

        self._installer.get(self._words_by_id(here.id)(here.name), here.id, fetch)

    @Slot()
    def goBack(self) -> None:
        here, before = self._versions
        assert here is not None and before is not None
        consequence = self.tr("Games in progress keep their version, and you can switch again.")
        if not here.origin.is_same_publisher(before.origin):
            origin = self.tr("That version came from {source}.").format(source=before.origin.label)
            consequence = f"{origin} {consequence}"
        name = self._words_by_id(before.id)(before.name)
        self._shell.ask(
            self.tr("Switch to {game}?").format(game=f"{name} {before.version}".strip()),
            consequence,
            self.tr("Switch"),
            lambda: self._changing.run(
                partial(self._installed.go_back, here.id),
                lambda _: self._installer.changed.emit(),
                self._installer.fail,
            ),
            harmless=True,
        )

    @Slot()
    def dismiss(self) -> None:
        """The banner stays away until another update comes."""
        self._dismissed |= {each.game.package.sha256 for each in self._updates().values()}
        self._show()

    def _updates(self) -> dict[str, Available]:
        offers = self._library_list.offers
        return {each.game.id: each for each, standing in offers if standing is Standing.UPDATE}

    def _installable(self) -> list[Available]:
        updates = self._updates().values()
        return [each for each in updates if not needs_newer_launcher(each.game.min_launcher)]

    def _update_each(self, wanted: list[Available]) -> None:
        if wanted:
            game, fetch = wanted[0].game, partial(fetch_available, wanted[0])
            go_on = partial(self._update_each, wanted[1:])
            self._installer.get(self._name_of(game), game.id, fetch, go_on, was_warned=True)

    def _installs_changed(self) -> None:
        self._library_list.read()
        self.describe(self._described)

    def _show(self) -> None:
        updates, (here, before), copy = self._updates(), self._versions, {}
        if here:
            copy = {
                "origin": here.origin.label if here.origin.kind is not OriginKind.FILE else "",
                "canCheck": here.origin.kind not in (OriginKind.FILE, OriginKind.FRIEND),
                "hasUpdate": here.id in updates,
                "newVersion": updates[here.id].game.version if here.id in updates else "",
                "hasPrevious": before is not None,
                "previous": before.version if before and before.version != here.version else "",
                "previousIsNewer": before is not None and is_older(here.version, before.version),
            }
        is_news = any(e.game.package.sha256 not in self._dismissed for e in updates.values())
        entries = [
            {
                "id": game_id,
                "name": self._name_of(each.game),
                "version": each.game.version,
                "source": each.source.url,
                "sourceName": each.source.name or each.source.label,
            }
            for game_id, each in updates.items()
        ]
        self.show(
            updates=entries[:_MOST_LISTED],
            count=len(entries),
            canUpdateAll=len(self._installable()) > 1,
            copy=copy,
            news=entries[0] if is_news else {},
        )
