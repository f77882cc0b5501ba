"""The player's finished games from everywhere, as the profile and the history page show them."""

from collections import Counter
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.errors import ClientError
from launcher.client.servers.connection import Connection
from launcher.client.servers.replays import KeptConnection, keep_replay
from launcher.client.servers.servers import Servers
from launcher.client.storage import history_queries as queries
from launcher.client.storage.history import Source
from launcher.client.storage.history_queries import Found, Overview, PlayedGame, Totals, Wanted
from launcher.client.storage.profile import LOCAL
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.history_rows import game_entry, totals_entry
from launcher.desktop.history_updates import HistoryUpdates
from launcher.desktop.places import place_name
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.avatars import known_avatar
from launcher.protocol.errors import Reason
from launcher.windowing.view_model import Entry, Rows, ViewModel

_ON_THE_PROFILE = 5
_PAGE = 20
_NOTHING = Totals(0, 0, 0, 0, 0)
_NOBODY: Entry = {"name": "", "avatar": "", "userId": "", "serverKey": ""}


class HistoryPage(ViewModel):
    # The connection, the session's id and the game's name.
    replayWanted = Signal(object, str, str)
    # With the `PlayedGame`.
    againWanted = Signal(object)

    def __init__(
        self, parent: QObject, servers: Servers, shell: Shell, server_list: ServerList
    ) -> None:
        super().__init__(
            parent,
            loading=True,
            problem="",
            # Each server whose latest games may be missing, and why.
            unreachable=[],
            total=totals_entry(_NOTHING),
            records=Rows(),
            **{name: [] for name in ("gameNames", "personNames", "placeNames", "points")},
            **dict.fromkeys(["game", "person", "place"], -1),
            # The rest is about the games that pass the filters.
            found=totals_entry(_NOTHING),
            games=Rows(),
            hasOlder=False,
            ratedAt="",
            rival=_NOBODY,
            canForget=False,
        )
        self._servers = servers
        self._history = servers.history_keeper.history
        self._shell = shell
        self._server_list = server_list
        self._wanted = Wanted()
        self._listed = _PAGE
        self._overview = Overview(_NOTHING, [], [], [])
        self._games: dict[str, PlayedGame] = {}
        self._is_reading = self._is_stale = False
        self._told = ""
        self._reading = Tasks(self)
        self._tasks = Tasks(self)
        self._updates = HistoryUpdates(self, servers)
        self._updates.changed.connect(self.refresh)
        shell.pageOpened.connect(self._page_opened)

    @property
    def _is_open(self) -> bool:
        return self._shell.page in ("profile", "history")

    def start_afresh(self) -> None:
        """For when the player has become someone else on a server."""
        self._clear()
        self.retry()

    def refresh(self) -> None:
        """Reads this computer's copy. News that comes meanwhile costs one more reading."""
        self._is_stale = True
        if not self._is_open or self._is_reading:
            return
        self._is_reading, self._is_stale = True, False
        on_profile, is_fetching = self._shell.page == "profile", self._updates.is_fetching
        wanted, limit = (Wanted(), _ON_THE_PROFILE) if on_profile else (self._wanted, self._listed)
        here = self.tr("This computer")

        def read() -> tuple[Overview, Found, dict[str, str]]:
            saved = {LOCAL: here} | {each.url: each.name for each in self._servers.profile.servers}
            return (
                queries.overview(self._history),
                queries.find(self._history, wanted, limit),
                saved,
            )

        self._reading.run(read, lambda found: self._take(*found, is_fetching), self._failed)

    @Slot()
    def retry(self) -> None:
        self._updates.fetch_now()
        self.refresh()

    @Slot(str, str)
    def open(self, game_id: str = "", person: str = "") -> None:
        """The history page, with only these filters."""
        self._filter(Wanted(game_id, person))
        if self._shell.page != "history":
            self._shell.go("history")

    @Slot(int)
    def showGame(self, index: int) -> None:
        game_id = self._overview.records[index].game_id if index >= 0 else ""
        self._filter(replace(self._wanted, game_id=game_id))

    @Slot(int)
    def showPerson(self, index: int) -> None:
        person = self._overview.people[index].id if index >= 0 else ""
        self._filter(replace(self._wanted, person=person))

    @Slot(int)
    def showPlace(self, index: int) -> None:
        place = self._overview.places[index].key if index >= 0 else ""
        self._filter(replace(self._wanted, place=place))

    @Slot()
    def showOlder(self) -> None:
        self._listed += _PAGE
        self.refresh()

    @Slot(str)
    def playAgain(self, session_id: str) -> None:
        self.againWanted.emit(self._games[session_id])

    @Slot(str)
    def replay(self, session_id: str) -> None:
        source, entry = self._games[session_id].source, self._games[session_id].entry
        name = self._server_list.words_by_id(entry.game_id)(entry.game_name)
        gone = self.tr("This replay is only at {place}, which you no longer use.")

        def find() -> Connection:
            kept = self._history.replay(source, session_id)
            if kept and (kept[1] or source.is_host):
                return KeptConnection(source, *kept)
            if connection := reach(self._servers, source):
                return connection
            raise ClientError(gone.format(place=place_name(source)), Reason.NOT_FOUND)

        def show(connection: Connection) -> None:
            self.replayWanted.emit(connection, session_id, name)
            if not (connection.is_local or isinstance(connection, KeptConnection)):
                keep = partial(keep_replay, self._history, source, connection, session_id)
                self._tasks.run(keep, ignore, ignore)

        self._tasks.run(find, show, self._shell.say)

    @Slot()
    def forgetPlace(self) -> None:
        source = self._overview.places[self.shown["place"]]
        forget = partial(self._history.forget_place, source.key)
        self._shell.ask(
            self.tr("Forget the games at {place}?").format(place=place_name(source)),
            self.tr("They and their replays are erased from this computer."),
            self.tr("Forget"),
            lambda: self._tasks.run(forget, lambda _: self._filter(Wanted()), self._shell.say),
        )

    def _page_opened(self, _page: str) -> None:
        if self._is_open:
            # The two pages list different games.
            self._clear()
            self.retry()

    def _clear(self) -> None:
        self._reading.drop_pending()
        self._is_reading, self._listed = False, _PAGE
        self.show(loading=True, problem="", games=[], points=[], hasOlder=False)

    def _filter(self, wanted: Wanted) -> None:
        self._reading.drop_pending()
        self._wanted, self._listed, self._is_reading = wanted, _PAGE, False
        self.refresh()

    def _take(
        self, overview: Overview, found: Found, saved: dict[str, str], was_fetching: bool
    ) -> None:
        self._overview, self._is_reading = overview, False
        self._games = {each.entry.session_id: each for each in found.games}
        words, problems = self._server_list.words_by_id, self._updates.problems
        self.show(
            loading=was_fetching and not found.games,
            problem="",
            # A host is expected to be away.
            unreachable=[f"{saved[key]}: {why}" for key, why in problems.items() if key in saved],
            total=totals_entry(overview.totals),
            records=[self._record_entry(each) for each in overview.records],
            found=totals_entry(found.totals),
            games=[
                game_entry(each, words(each.entry.game_id), _can_replay(each, saved))
                for each in found.games
            ],
            hasOlder=len(found.games) < found.totals.played,
            points=[float(point) for point in found.chart.points],
            ratedAt=place_name(found.chart.rated_at) if found.chart.rated_at else "",
        )
        self._show_filters(saved)
        if self._history.file.notice != self._told:
            self._told = self._history.file.notice
            self._shell.warn(self._told)
        if self._is_stale:
            self.refresh()

    def _show_filters(self, saved: dict[str, str]) -> None:
        overview, wanted, words = self._overview, self._wanted, self._server_list.words_by_id
        game = _index([each.game_id for each in overview.records], wanted.game_id)
        person = _index([each.id for each in overview.people], wanted.person)
        place = _index([each.key for each in overview.places], wanted.place)
        names = Counter(each.user.display_name for each in overview.people)
        rival = _NOBODY
        if person >= 0:
            user, source = overview.people[person].user, overview.people[person].source
            rival = {"name": user.display_name, "avatar": known_avatar(user.avatar)}
            rival |= {"userId": user.user_id, "serverKey": source.key}
        self.show(
            gameNames=[words(each.game_id)(each.name) for each in overview.records],
            personNames=[
                name if names[name] == 1 else f"{name} · {place_name(each.source)}"
                for each in overview.people
                for name in [each.user.display_name]
            ],
            placeNames=[place_name(each) for each in overview.places],
            game=game,
            person=person,
            place=place,
            rival=rival,
            # Those of a server in use would only be fetched again.
            canForget=place >= 0 and wanted.place not in saved,
        )
        # What a filter asks for may have left the history, as with signing out.
        known = Wanted(
            wanted.game_id if game >= 0 else "",
            wanted.person if person >= 0 else "",
            wanted.place if place >= 0 else "",
        )
        if known != wanted:
            self._filter(known)

    def _record_entry(self, record: queries.GameRecord) -> Entry:
        return totals_entry(record.totals) | {
            "gameId": record.game_id,
            "name": self._server_list.words_by_id(record.game_id)(record.name),
            "ratings": [
                {"place": place_name(source), "rating": str(rating)}
                for source, rating in record.ratings
            ],
        }

    def _failed(self, problem: str) -> None:
        self._is_reading = False
        self.show(loading=False, problem=problem, games=[], records=[], points=[])


def reach(servers: Servers, source: Source) -> Connection | None:
    """None for a server that was removed, and a host that is not connected. Blocks."""
    if source.key == LOCAL or any(each.url == source.key for each in servers.profile.servers):
        return servers.connect(source.key)
    return next((each for each in servers.open_connections() if each.key == source.key), None)


def _can_replay(played: PlayedGame, saved: dict[str, str]) -> bool:
    # The original's servers have no id, and no replays.
    return played.has_replay or (played.source.key in saved and bool(played.source.server_id))


def _index(ids: list[str], wanted: str) -> int:
    return ids.index(wanted) if wanted and wanted in ids else -1
