"""One game's page: its set-up, the ways to start it, and its standings."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.play.starting import PlayMode, Setup, all_modes, begin, solo_modes
from launcher.client.servers.connection import Connection
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.catalog import Catalog
from launcher.desktop.clock_choices import can_take_days, clock_entry
from launcher.desktop.game.preferences_form import PreferencesForm, PreferenceStore
from launcher.desktop.installing import wait_for_sandbox
from launcher.desktop.introduction import Introduction
from launcher.desktop.preferences import Preferences
from launcher.desktop.records import NO_RECORD, record_entry
from launcher.desktop.room_page import RoomPage
from launcher.desktop.room_view import seat_names
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.avatars import known_avatar
from launcher.protocol.games import Capability, Clock, GameInfo
from launcher.protocol.rooms import Room
from launcher.protocol.scene import listed, role_name, team_name
from launcher.protocol.sessions import Session
from launcher.protocol.translation import Translation
from launcher.protocol.users import LeaderboardRow
from launcher.system.markup import to_rich_text
from launcher.windowing.setting_fields import as_label
from launcher.windowing.settings_form import SettingsForm
from launcher.windowing.view_model import Entry, Rows, ViewModel

_LEADERS = 10


class GamePage(ViewModel):
    # The connection, and the running session or waiting room.
    began = Signal(object, object)
    hostingWanted = Signal(object)
    queueWanted = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        shell: Shell,
        server_list: ServerList,
        catalog: Catalog,
        preferences: Preferences,
        room: RoomPage,
        game_preferences: PreferenceStore,
        introduction: Introduction,
    ) -> None:
        self._form = SettingsForm(parent)
        self._preferences_form = PreferencesForm(parent, game_preferences)
        super().__init__(
            parent,
            **dict.fromkeys(["gameId", "name", "description", "roles", "howToPlay"], ""),
            **dict.fromkeys(["fewest", "most", "players", "seat", "level"], 0),
            modes=[],
            counts=[],
            teams=[],
            clock=clock_entry(None, None),
            preferences=self._preferences_form,
            seats=[],
            levels=[],
            form=self._form,
            starting="",
            problem="",
            record=NO_RECORD,
            ranked=False,
            leaders=Rows(),
        )
        self._shell = shell
        self._server_list = server_list
        self._catalog = catalog
        self._preferences = preferences
        self._room = room
        self._introduction = introduction
        self._game: GameInfo | None = None
        self._setup = Setup()
        self._words = Translation()
        self._starting = Tasks(self)
        self._reading = Tasks(self)
        server_list.answered.connect(self.refresh)
        server_list.switched.connect(self._move_on)
        shell.pageOpened.connect(self._move_on)

    @Slot(str)
    def open(self, game_id: str) -> None:
        self._select(self._catalog.games[game_id])
        self._show_page()

    @Slot(str)
    def playNow(self, game_id: str) -> None:
        """The page takes time to build, so it shows only to explain a refusal."""
        if not self.shown["starting"]:
            game = self._catalog.games[game_id]
            self._select(game)
            self.start(solo_modes(game, self._server_list.connection)[0])

    def _select(self, game: GameInfo) -> None:
        connection = self._server_list.connection
        if game != self._game:
            self._game = game
            self._setup = Setup(
                game.usual_players,
                min(game.seats_for(game.usual_players), default=0),
                game.default_bot_level,
            )
        self._words = self._server_list.words_of(game)
        self._form.words = self._preferences_form.words = self._words
        # An original server plays every game with its defaults.
        self._form.load(None if connection and connection.is_original else game, {})
        self._form.restore(self._preferences.chosen.game_settings.get(game.id, {}))
        self.show(gameId=game.id)

    def _show_page(self) -> None:
        game, connection = self._game, self._server_list.connection
        assert game is not None
        hosts_a_room = self._room.is_mine_on(self._server_list.key)
        self.show(
            **_description(game, self._words),
            modes=[mode.value for mode in all_modes(game, connection, hosts_a_room)],
            levels=[as_label(self._words(level)) for level in game.bot_levels],
            problem="",
            record=NO_RECORD,
            ranked=False,
            leaders=[],
        )
        self._preferences_form.open(game.id, game.preferences_schema)
        self._set_up(self._setup)
        self._shell.go("game")
        self.refresh()

    @Slot(int)
    def setPlayers(self, count: int) -> None:
        """A number that cannot play leads on to the next that can."""
        assert self._game is not None
        allowed, seat = sorted(self._game.allowed_counts), self._setup.seat
        if count > self.shown["players"]:
            count = next((each for each in allowed if each >= count), allowed[-1])
        else:
            count = next((each for each in reversed(allowed) if each <= count), allowed[0])
        if seat is not None and seat not in (seats := self._game.seats_for(count)):
            seat = seats[-1]
        self._set_up(replace(self._setup, players=count, seat=seat))

    @Slot(int)
    def setSeat(self, index: int) -> None:
        assert self._game is not None
        seats = self._game.seats_for(self.shown["players"])
        self._set_up(replace(self._setup, seat=None if index < 0 else seats[index]))

    @Slot(int, int)
    def setClock(self, bank: int, increment: int) -> None:
        self._set_up(replace(self._setup, clock=Clock(bank=bank, increment=increment)))

    @Slot(int)
    def setDays(self, days: int) -> None:
        self._set_up(replace(self._setup, days=days))

    @Slot(int)
    def setLevel(self, index: int) -> None:
        assert self._game is not None
        self._set_up(replace(self._setup, level=self._game.bot_levels[index]))

    @Slot(str)
    def start(self, mode: str) -> None:
        if mode in (PlayMode.HOST, PlayMode.ROOM, PlayMode.QUICK):
            self._introduction.first(partial(self._start, mode))
        else:
            self._start(mode)

    def _start(self, mode: str) -> None:
        game, connect = self._game, self._server_list.connector()
        if game is None or self.shown["starting"]:
            return
        if mode == PlayMode.QUICK:
            self.queueWanted.emit(self._server_list.connection, game)
            return
        setup = replace(self._setup, settings=self._form.settings or None)
        if mode == PlayMode.MY_ROOM:
            self._room.switch_to(game.id, setup.options)
            return

        def work() -> tuple[Connection, Session | Room]:
            connection = connect()
            if connection.is_local:
                wait_for_sandbox(game.id)
            return connection, begin(connection, game, PlayMode(mode), setup)

        self.show(starting=str(mode), problem="")
        self._starting.run(work, partial(self._began, game, setup), self._refused)

    def refresh(self) -> None:
        """Fetch the standings again, as after a game."""
        game, connection = self._game, self._server_list.connection
        if self._shell.page != "game" or game is None or connection is None:
            return
        self._reading.run(
            lambda: connection.api.my_game_statistics(game.id),
            lambda record: self.show(record=record_entry(record, connection)),
            ignore,
        )
        if connection.can(Capability.LEADERBOARD):
            self._reading.run(
                lambda: connection.api.leaderboard(game.id, _LEADERS),
                partial(self._show_leaders, connection),
                ignore,
            )

    def _began(
        self, game: GameInfo, setup: Setup, outcome: tuple[Connection, Session | Room]
    ) -> None:
        mode = self.shown["starting"]
        self.show(starting="")
        if setup.settings:
            self._preferences.remember_game_settings(game.id, setup.settings)
        self.began.emit(*outcome)
        if mode == PlayMode.HOST:
            self.hostingWanted.emit(outcome[1])

    def _refused(self, problem: str) -> None:
        if self._shell.page != "game":
            self._show_page()
        self.show(starting="", problem=problem)

    def _move_on(self) -> None:
        self._reading.drop_pending()
        self._starting.drop_pending()
        self.show(starting="")

    def _set_up(self, setup: Setup) -> None:
        assert self._game is not None and setup.players is not None
        game = self._game
        has_days = game.players_num > 1 and can_take_days(
            game.features, self._server_list.connection
        )
        self._setup = setup if has_days else replace(setup, days=0)
        taken = game.seats_for(setup.players)
        names = _names_of_seats(game, self._words, taken)
        self.show(
            players=setup.players,
            seats=[
                " · ".join(filter(None, [name, team_name(game.teams, seat)]))
                for seat, name in names.items()
            ],
            seat=taken.index(setup.seat) if setup.seat in taken else -1,
            teams=_teams(game, names),
            clock=clock_entry(
                game.clock, setup.clock or game.clock, setup.days if has_days else None
            ),
            level=game.bot_levels.index(setup.level) if setup.level else 0,
        )

    def _show_leaders(self, connection: Connection, rows: list[LeaderboardRow]) -> None:
        self.show(
            # Few people ever play each other on one computer, so an empty board is only noise.
            ranked=bool(rows) or not connection.is_local,
            leaders=[
                {
                    "rank": row.rank,
                    "name": row.user.display_name,
                    "avatar": known_avatar(row.user.avatar),
                    "rating": row.rating,
                    "mine": row.user.user_id == connection.me.user_id,
                }
                for row in rows
            ],
        )


def opening_page(game: GameInfo, words: Translation) -> Entry:
    """What the page of a game on this computer shows before anything is set up."""
    names = _names_of_seats(game, words, game.seats_for(game.usual_players))
    modes = [mode.value for mode in all_modes(game, None, hosts_a_room=False)]
    return _description(game, words) | {"teams": _teams(game, names), "modes": modes}


def _description(game: GameInfo, words: Translation) -> Entry:
    has_roles = game.players_num <= 8 and game.role_names[:1] != ["Player 1"]
    return {
        "name": words(game.display_name),
        "description": words(game.description),
        "roles": ", ".join(dict.fromkeys(map(words, game.role_names))) if has_roles else "",
        "howToPlay": to_rich_text(game.how_to_play_in(words)),
        "fewest": min(game.allowed_counts, default=0),
        "most": max(game.allowed_counts, default=0),
        "counts": game.player_counts,
    }


def _names_of_seats(game: GameInfo, words: Translation, taken: list[int]) -> dict[int, str]:
    roles = [role_name(role, words) for role in game.role_names]
    every_name = seat_names(roles, max(taken, default=-1) + 1)
    return {seat: name for seat, name in enumerate(every_name) if seat in taken}


def _teams(game: GameInfo, names: dict[int, str]) -> list[str]:
    teams = [[names[seat] for seat in team if seat in names] for team in game.teams]
    return [listed(team) for team in teams if team]
