"""The room's tournament: how it stands, its tables, and leaving or ending it."""

import math
from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Slot

from launcher.client.play.standings import format_name, outlook, round_name
from launcher.desktop.background import ignore
from launcher.desktop.open_games import OpenGames
from launcher.desktop.preferences import Preferences
from launcher.desktop.room_rounds import (
    MOST_BRACKET_ROUNDS,
    bracket_entries,
    round_entries,
    standing_entries,
)
from launcher.desktop.room_view import is_running
from launcher.desktop.room_watch import RoomWatch
from launcher.desktop.shell import Shell
from launcher.protocol.avatars import known_avatar
from launcher.protocol.games import GameInfo
from launcher.protocol.tournaments import Format, Tournament
from launcher.protocol.translation import Translation
from launcher.windowing.view_model import Rows, ViewModel

_TEXTS = ["gameId", "gameName", "format", "round", "outlook", "ownTable", "shownRound"]
_FLAGS = ["exists", "inSight", "underWay", "finished", "knockout", "contending", "canEnd"]
_FLAGS += ["hasEarlierRound", "hasLaterRound"]
_COUNTDOWN_MS = 250
_LONGEST_BREAK_SECONDS = 3600
_MOST_HIDDEN = 20


class RoomTournament(ViewModel):
    def __init__(
        self,
        parent: QObject,
        shell: Shell,
        open_games: OpenGames,
        preferences: Preferences,
        words_of: Callable[[GameInfo | None], Translation],
    ) -> None:
        super().__init__(
            parent,
            **dict.fromkeys(_TEXTS, ""),
            **dict.fromkeys(_FLAGS, False),
            secondsLeft=0,
            winners=[],
            roundNames=[],
            bracketRows=0,
            bracket=Rows(),
            matches=Rows(),
            standings=Rows(),
        )
        self._shell = shell
        self._open_games = open_games
        self._preferences = preferences
        self._words_of = words_of
        self._watch: RoomWatch | None = None
        self._tournament: Tournament | None = None
        # The round that the player has turned back to, or 0 for the latest.
        self._round = 0
        self._table_asked_for = ""
        self._break = QDeadlineTimer()
        self._countdown = QTimer(self, interval=_COUNTDOWN_MS)
        self._countdown.timeout.connect(self._count_down)

    @property
    def table_ids(self) -> tuple[str, ...]:
        rounds = self._tournament.rounds if self._tournament else []
        return tuple(each for matches in rounds for one in matches for each in one.session_ids)

    def follow(self, watch: RoomWatch | None) -> None:
        tournament = watch.room.tournament if watch else None
        if watch is not self._watch:
            self._table_asked_for = ""
        is_news = tournament is not self._tournament
        if _rounds_in(tournament) != _rounds_in(self._tournament):
            self._round = 0
        self._watch, self._tournament = watch, tournament
        if is_news:
            # Its seconds count from the push, and not from other news, such as the list of games.
            left = (tournament.seconds_left if tournament else 0) or 0
            self._break.setRemainingTime(int(1000 * max(0, min(left, _LONGEST_BREAK_SECONDS))))
            self._count_down()
        if watch is None or tournament is None:
            self.show(**dict.fromkeys(_FLAGS, False), ownTable="")
            return
        if is_running(watch.room.session):
            self._hide_results(True)
        self._show(watch, tournament)
        self._open_own_table(watch)

    @Slot(str)
    def openTable(self, session_id: str) -> None:
        if watch := self._watch:
            watch.requests.run(
                lambda: watch.connection.api.get_session(session_id),
                lambda session: self._open_games.open(watch.connection, session),
                self._shell.say,
            )

    @Slot(int)
    def turnRound(self, by: int) -> None:
        if self._watch and self._tournament:
            latest = len(self._tournament.rounds)
            self._round = max(1, min((self._round or latest) + by, latest))
            self._show(self._watch, self._tournament)

    @Slot(bool)
    def setInSight(self, in_sight: bool) -> None:
        self._hide_results(not in_sight)
        self.show(inSight=in_sight)

    @Slot()
    def leave(self) -> None:
        if watch := self._watch:
            self._confirm(
                self.tr("Leave the tournament?"),
                self.tr("You lose the matches that you have yet to finish. You stay in the room."),
                self.tr("Leave the tournament"),
                lambda: watch.connection.api.leave_tournament(watch.room.room_id),
            )

    @Slot()
    def end(self) -> None:
        if watch := self._watch:
            self._confirm(
                self.tr("End the tournament?"),
                self.tr("Nobody wins it. Games that are on go on, and no more start."),
                self.tr("End it"),
                lambda: watch.connection.api.end_tournament(watch.room.room_id),
            )

    @property
    def _results_id(self) -> str:
        return next(iter(self.table_ids), "")

    @property
    def _are_results_hidden(self) -> bool:
        return self._results_id in self._preferences.chosen.hidden_results

    def _hide_results(self, hidden: bool) -> None:
        if hidden != self._are_results_hidden:
            ids = self._preferences.chosen.hidden_results
            ids = [*ids, self._results_id] if hidden else [i for i in ids if i != self._results_id]
            self._preferences.change(hidden_results=ids[-_MOST_HIDDEN:])

    def _confirm(self, question: str, cost: str, verb: str, request: Callable[[], None]) -> None:
        asked_in = self._watch

        def send() -> None:
            if self._watch and self._watch is asked_in:
                self._watch.requests.run(request, ignore, self._shell.say)

        self._shell.ask(question, cost, verb, send)

    def _show(self, watch: RoomWatch, tournament: Tournament) -> None:
        me, latest = watch.connection.me.user_id, len(tournament.rounds)
        is_knockout, number = tournament.format == Format.KNOCKOUT, self._round or latest
        bracket = bracket_entries(tournament, me) if is_knockout else []
        columns = min(tournament.round_count, MOST_BRACKET_ROUNDS) if is_knockout else 0
        is_in = any(row.user.user_id == me and not row.out for row in tournament.standings)
        self.show(
            gameId=tournament.game_id,
            gameName=self._words_of(watch.games.get(tournament.game_id))(tournament.game_name),
            format=format_name(tournament),
            round="" if tournament.finished else round_name(tournament, latest),
            outlook=outlook(tournament, me),
            ownTable=tournament.session_of(me),
            underWay=tournament.is_under_way,
            finished=tournament.finished,
            knockout=is_knockout,
            contending=is_in and not tournament.finished,
            canEnd=watch.room.host_id == me and not tournament.finished,
            winners=[
                {"name": user.display_name, "avatar": known_avatar(user.avatar)}
                for user in tournament.winners
            ],
            standings=standing_entries(tournament, me),
            roundNames=[round_name(tournament, column + 1) for column in range(columns)],
            bracketRows=max((entry["row"] + 1 for entry in bracket), default=0),
            bracket=bracket,
            matches=[] if is_knockout else round_entries(tournament, number, me),
            shownRound=round_name(tournament, number),
            hasEarlierRound=number > 1,
            hasLaterRound=number < latest,
            exists=True,
            inSight=tournament.is_under_way or not self._are_results_hidden,
        )

    def _open_own_table(self, watch: RoomWatch) -> None:
        table_id = self.shown["ownTable"]
        if not table_id or table_id == self._table_asked_for:
            return

        def ask_again_later(_problem: str) -> None:
            self._table_asked_for = ""

        self._table_asked_for = table_id
        watch.requests.run(
            lambda: watch.connection.api.get_session(table_id),
            lambda session: self._open_games.follow_room(watch.connection, session),
            ask_again_later,
        )

    def _count_down(self) -> None:
        seconds = math.ceil(self._break.remainingTime() / 1000)
        self.show(secondsLeft=seconds)
        if seconds:
            self._countdown.start()
        else:
            self._countdown.stop()


def _rounds_in(tournament: Tournament | None) -> int:
    return len(tournament.rounds) if tournament else 0
