"""The player's statistics and history on the current server."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.games import Capability, GameInfo
from launcher.protocol.scene import score_text
from launcher.protocol.users import HistoryEntry, Outcome, UserGameStatistics
from launcher.windowing.view_model import Entry, Rows, ViewModel

NO_RECORD: Entry = {"played": 0, "winRate": 0.0, "seconds": 0, "rated": False, "rating": 0}
_FETCHED_AT_ONCE = 50
_LISTED_AT_FIRST = 6
_SCORES = {Outcome.WIN: 1, Outcome.LOSS: -1, Outcome.DRAW: 0}


def record_entry(record: UserGameStatistics, connection: Connection) -> Entry:
    return {
        "played": record.games_played,
        "decided": record.games_played if record.decided_games is None else record.decided_games,
        # An original server counts everyone as a winner.
        "winRate": -1.0 if connection.is_original else record.win_rate,
        "seconds": record.time_played_sec,
        "rated": record.rated_games > 0,
        "rating": record.rating,
    }


def total_entry(entries: list[Entry]) -> Entry:
    """Ratings of different games do not add up, so it has none."""
    decided = sum(entry["decided"] for entry in entries)
    return NO_RECORD | {
        "played": sum(entry["played"] for entry in entries),
        "winRate": sum(entry["decided"] * entry["winRate"] for entry in entries) / max(1, decided),
        "seconds": sum(entry["seconds"] for entry in entries),
    }


def chart_points(history: list[HistoryEntry]) -> tuple[list[int], bool]:
    """Oldest first, and whether they are ratings. Ratings of different games do not compare."""
    ratings = [entry.rating for entry in reversed(history) if entry.rating is not None]
    if len(ratings) > 2 and len({entry.game_id for entry in history}) == 1:
        return ratings, True
    scores = [_SCORES[entry.outcome] for entry in reversed(history) if entry.outcome in _SCORES]
    return list(accumulate(scores, initial=0)), False


class Records(ViewModel):
    # The connection, the session's id and the game's name.
    replayWanted = Signal(object, str, str)

    def __init__(self, parent: QObject, shell: Shell, server_list: ServerList) -> None:
        super().__init__(
            parent,
            loading=True,
            problem="",
            games=Rows(),
            total=NO_RECORD,
            gameNames=[],
            shownGame=-1,
            history=Rows(),
            hasOlder=False,
            points=[],
            pointsAreRatings=False,
        )
        self._shell = shell
        self._server_list = server_list
        self._game_ids: list[str] = []
        self._history: list[HistoryEntry] = []
        self._listed = _LISTED_AT_FIRST
        self._complete = True
        self._tasks = Tasks(self)
        shell.pageOpened.connect(self.refresh)
        server_list.answered.connect(self.refresh)
        server_list.switched.connect(self.forget)

    def forget(self) -> None:
        """For when the server or the user is another one."""
        self._tasks.drop_pending()
        self.show(loading=True, problem="", games=[], total=NO_RECORD, history=[], shownGame=-1)

    def refresh(self) -> None:
        self._tasks.drop_pending()
        connection = self._server_list.connection
        if self._shell.page == "profile" and connection is not None:
            work = partial(_records_on, connection, self._server_list.games)
            self._tasks.run(work, partial(self._show_games, connection), self._failed)

    @Slot(int)
    def showGame(self, index: int) -> None:
        self._tasks.drop_pending()
        self.show(shownGame=index)
        self._history, self._listed = [], _LISTED_AT_FIRST
        self._fetch_history()

    @Slot()
    def showOlder(self) -> None:
        self._listed += _FETCHED_AT_ONCE // 2
        self._show_history()
        if self._listed >= len(self._history) and not self._complete:
            self._tasks.drop_pending()
            self._fetch_history()

    @Slot(str, str)
    def replay(self, session_id: str, game_name: str) -> None:
        self.replayWanted.emit(self._server_list.connection, session_id, game_name)

    def _show_games(self, connection: Connection, records: list[UserGameStatistics]) -> None:
        known = {
            game.id: self._server_list.words_of(game)(game.display_name)
            for game in self._server_list.games
        }
        self._game_ids = [record.game_id for record in records]
        names = [known.get(game_id, game_id) for game_id in self._game_ids]
        games = [
            record_entry(record, connection) | {"name": name}
            for record, name in zip(records, names, strict=True)
        ]
        self.show(loading=False, problem="", gameNames=names, games=games, total=total_entry(games))
        self.showGame(-1)

    def _fetch_history(self) -> None:
        connection, index = self._server_list.connection, self.shown["shownGame"]
        if connection is not None and connection.can(Capability.HISTORY):
            game_id = self._game_ids[index] if index >= 0 else None
            before = self._history[-1].finished_at if self._history else None
            work = partial(connection.api.my_history, game_id, before, _FETCHED_AT_ONCE)
            self._tasks.run(work, self._extend_history, self._shell.say)

    def _extend_history(self, older: list[HistoryEntry]) -> None:
        self._history += older
        self._complete = len(older) < _FETCHED_AT_ONCE
        self._show_history()

    def _show_history(self) -> None:
        game_ids = {entry.game_id for entry in self._history}
        words = {game_id: self._server_list.words_by_id(game_id) for game_id in game_ids}
        points, are_ratings = chart_points(self._history)
        self.show(
            points=points,
            pointsAreRatings=are_ratings,
            hasOlder=self._listed < len(self._history) or not self._complete,
            history=[
                {
                    "sessionId": entry.session_id,
                    "gameName": words[entry.game_id](entry.game_name),
                    "finishedAt": entry.finished_at,
                    "outcome": entry.outcome.value,
                    "opponents": ", ".join(entry.opponents),
                    "partners": ", ".join(entry.partners),
                    "score": score_text(entry.score),
                    "rank": entry.rank or 0,
                    "reason": words[entry.game_id](entry.reason),
                }
                for entry in self._history[: self._listed]
            ],
        )

    def _failed(self, problem: str) -> None:
        self.show(loading=False, problem=problem, games=[], total=NO_RECORD, history=[])


def _records_on(connection: Connection, games: list[GameInfo]) -> list[UserGameStatistics]:
    if connection.can(Capability.HISTORY):
        return connection.api.my_games()
    records = [
        connection.api.my_game_statistics(game.id).model_copy(update={"game_id": game.id})
        for game in games
    ]
    return [record for record in records if record.games_played]
