"""The remembered servers, and the one whose games are shown."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import LOCAL, SavedServer
from launcher.desktop.background import Tasks
from launcher.desktop.preferences import Preferences
from launcher.desktop.shell import Shell
from launcher.protocol.games import Capability, GameInfo
from launcher.protocol.translation import Translation
from launcher.windowing.view_model import Rows, ViewModel


class ServerList(ViewModel):
    switched = Signal()
    # `connection` and `games` are fresh.
    answered = Signal()
    recovered = Signal()
    removed = Signal(str)
    # The profile no longer has the one that was removed.
    forgotten = Signal()

    def __init__(
        self, parent: QObject, servers: Servers, shell: Shell, preferences: Preferences
    ) -> None:
        super().__init__(
            parent,
            entries=Rows(),
            names=[],
            current=0,
            name="",
            connecting=False,
            problem="",
            adding=False,
            addProblem="",
        )
        self.key = LOCAL
        self.connection: Connection | None = None
        self.games: list[GameInfo] = []
        self._servers = servers
        self._shell = shell
        self.preferences = preferences
        self.language = preferences.language
        self._saved = [SavedServer(url=LOCAL, name=self.tr("This computer"))]
        self._saved += servers.profile.servers
        self._connecting = Tasks(self)
        self._editing = Tasks(self, in_order=True)
        shell.pageOpened.connect(self._page_opened)

    def can(self, capability: Capability) -> bool:
        return self.connection is not None and self.connection.can(capability)

    def words_of(self, game: GameInfo | None) -> Translation:
        return self.language.of(game)

    def words_by_id(self, game_id: str) -> Translation:
        return self.words_of(next((game for game in self.games if game.id == game_id), None))

    def connector(self) -> Callable[[], Connection]:
        """For background work, which stays with this server even if the user switches."""
        key = self.key
        return lambda: self._servers.connect(key)

    def switch_to(self, key: str) -> None:
        known = any(saved.url == key for saved in self._saved)
        self.key, self.connection, self.games = key if known else LOCAL, None, []
        self.show(problem="")
        self._show_list()
        self.switched.emit()
        self.retry()

    def note(self, connection: Connection) -> None:
        """List a server that was reached some other way, as by an invite link."""
        if not connection.is_host and all(saved.url != connection.key for saved in self._saved):
            self._saved.append(SavedServer(url=connection.key, name=connection.info.name))
            self._show_list()

    def retranslate(self) -> None:
        self._saved[0].name = self.tr("This computer")
        self._show_list()

    @Slot(int)
    def choose(self, index: int) -> None:
        self.use(self._saved[index].url)

    @Slot()
    def retry(self) -> None:
        connect = self.connector()

        def ask() -> tuple[Connection, list[GameInfo]]:
            connection = connect()
            return connection, connection.api.list_games()

        self._connecting.drop_pending()
        self.show(connecting=True)
        self._connecting.run(
            ask, self._heard, lambda problem: self.show(connecting=False, problem=problem)
        )

    @Slot(str)
    def add(self, address: str) -> None:
        if not self.shown["adding"]:
            self.show(adding=True, addProblem="")
            self._editing.run(
                lambda: self._servers.connect(address),
                self._added,
                lambda problem: self.show(adding=False, addProblem=problem),
            )

    @Slot(int)
    def remove(self, index: int) -> None:
        saved = self._saved[index]
        self._shell.ask(
            self.tr("Remove {server}?").format(server=saved.name),
            self.tr(
                "You no longer hear of your turns and challenges there, so a game in progress "
                "can run out of time. Add it again to get your games and friends back."
            ),
            self.tr("Remove"),
            lambda: self._remove(saved.url),
        )

    def _remove(self, key: str) -> None:
        self._saved = [saved for saved in self._saved if saved.url != key]
        if key == self.key:
            self.use(LOCAL)
        self._show_list()
        self.removed.emit(key)
        self._editing.run(
            lambda: self._servers.forget(key), lambda _: self.forgotten.emit(), self._shell.say
        )

    def use(self, key: str) -> None:
        self.preferences.change(last_server=key)
        self.switch_to(key)

    def _added(self, connection: Connection) -> None:
        self.show(adding=False)
        self.note(connection)
        if self._shell.page == "servers":
            self.use(connection.key)
            self._shell.go("catalog")

    def _heard(self, answer: tuple[Connection, list[GameInfo]]) -> None:
        self.connection, self.games = answer
        if self.shown["problem"]:
            self.recovered.emit()
        self.show(connecting=False, problem="")
        self.answered.emit()

    def _page_opened(self, page: str) -> None:
        self.show(addProblem="")
        if page in ("catalog", "servers") and not self.shown["connecting"]:
            self.retry()

    def _show_list(self) -> None:
        current = [saved.url for saved in self._saved].index(self.key)
        self.show(
            entries=[
                {"name": saved.name, "url": "" if saved.url == LOCAL else saved.url}
                for saved in self._saved
            ],
            names=[saved.name for saved in self._saved],
            current=current,
            name=self._saved[current].name,
        )
