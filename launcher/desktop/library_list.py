"""The libraries and servers that the player has added, and what their cached indexes offer."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.errors import ClientError
from launcher.client.libraries.added import Available, Libraries
from launcher.client.libraries.sources import Source
from launcher.client.libraries.updates import Standing, standings
from launcher.desktop.background import Tasks
from launcher.desktop.error_messages import explain
from launcher.desktop.shell import Shell
from launcher.windowing.view_model import Rows, ViewModel

Offer = tuple[Available, Standing]


class LibraryList(ViewModel):
    # `sources` and `offers` are fresh.
    changed = Signal()

    def __init__(self, parent: QObject, libraries: Libraries, shell: Shell) -> None:
        super().__init__(
            parent,
            entries=Rows(),
            loading=True,
            refreshing=False,
            failed=[],
            adding=False,
            addProblem="",
        )
        self.libraries = libraries
        self.sources: list[Source] = []
        self.offers: list[Offer] = []
        self._shell = shell
        self._failures: dict[str, str] = {}
        self._refreshes = 0
        self._reading = Tasks(self, in_order=True)
        self._asking = Tasks(self)
        shell.pageOpened.connect(lambda _: self.show(addProblem=""))

    def read(self, then: Callable[[], object] = lambda: None) -> None:
        """From the cache. `then` follows `changed`."""

        def work() -> tuple[list[Source], list[Offer]]:
            games = self.libraries.games()
            return self.libraries.sources(), list(zip(games, standings(games), strict=True))

        def done(found: tuple[list[Source], list[Offer]]) -> None:
            self.sources, self.offers = found
            self.changed.emit()
            self._show_sources()
            self.show(loading=False)
            if notice := self.libraries.file.notice:
                self.libraries.file.notice = ""
                self._shell.warn(notice)
            then()

        def failed(problem: str) -> None:
            self.show(loading=False)
            self._shell.warn(problem)

        self._reading.run(work, done, failed)

    @Slot()
    def refreshAll(self) -> None:
        self.refresh(self.sources)

    def refresh(self, sources: list[Source], older_than: float = 0) -> None:
        """Each by itself, so that one which is slow does not hold up the others' games."""
        for source in sources:
            self._count_refresh(1)
            self._asking.run(
                partial(_refreshed, source, older_than),
                partial(self._heard, source),
                partial(self._heard, source),
            )

    @Slot(str)
    def add(self, address: str) -> None:
        def added(_: Source) -> None:
            if self._shell.page == "libraries":
                self._shell.go("get")

        self.add_then(address, added, lambda why: self.show(addProblem=why))

    def add_then(
        self, address: str, then: Callable[[Source], object], failed: Callable[[str], object]
    ) -> None:
        """One that is added already is refreshed, and serves from its cache if that fails."""

        def work() -> tuple[Source, str]:
            if source := self.libraries.find(address):
                try:
                    source.refresh()
                except ClientError as error:
                    return source, explain(error)
            return source or self.libraries.add(address), ""

        def done(outcome: tuple[Source, str]) -> None:
            source, self._failures[outcome[0].url] = outcome
            self.show(adding=False)
            self.read(partial(then, source))

        def refused(problem: str) -> None:
            self.show(adding=False)
            failed(problem)

        self.show(adding=True, addProblem="")
        self._asking.run(work, done, refused)

    @Slot(str)
    def remove(self, url: str) -> None:
        source = next(each for each in self.sources if each.url == url)
        self._shell.ask(
            self.tr("Remove {library}?").format(library=source.name or source.label),
            self.tr("The games that you installed from it stay, but get no more updates."),
            self.tr("Remove"),
            lambda: self._reading.run(
                partial(self.libraries.remove, url), lambda _: self.read(), self._shell.say
            ),
        )

    def _heard(self, source: Source, problem: str | None) -> None:
        if problem is not None:
            self._failures[source.url] = problem
        if problem == "":
            self.read(partial(self._count_refresh, -1))
        else:
            self._show_sources()
            self._count_refresh(-1)

    def _count_refresh(self, change: int) -> None:
        self._refreshes += change
        self.show(refreshing=self._refreshes > 0)

    def _show_sources(self) -> None:
        counts = Counter(available.source.url for available, _ in self.offers)
        entries = [
            {
                "url": source.url,
                "name": source.name or source.label,
                "isServer": source.is_server,
                "games": counts[source.url],
                "problem": self._failures.get(source.url, ""),
            }
            for source in self.sources
        ]
        self.show(entries=entries, failed=[each["name"] for each in entries if each["problem"]])


def _refreshed(source: Source, older_than: float) -> str | None:
    """None if it was not asked, and else an empty problem."""
    if source.cache_age() < older_than:
        return None
    source.refresh()
    return ""
