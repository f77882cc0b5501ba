"""Choosing the game, its settings and its pace for a challenge."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Slot

from launcher.client.address import is_host_url
from launcher.client.errors import ClientError
from launcher.client.play.starting import Setup
from launcher.client.servers.roster import Person
from launcher.client.servers.servers import Servers
from launcher.client.storage.friends import Terms
from launcher.desktop.background import Failed, Tasks
from launcher.desktop.clock_choices import can_take_days, clock_entry
from launcher.desktop.preferences import Preferences
from launcher.desktop.server_list import ServerList
from launcher.protocol.avatars import known_avatar
from launcher.protocol.friends import table_sizes
from launcher.protocol.games import Clock, GameInfo
from launcher.protocol.sessions import SessionOptions
from launcher.protocol.users import User
from launcher.windowing.settings_form import SettingsForm
from launcher.windowing.view_model import ViewModel

# For a friend who is away, and may be for a while.
_USUAL_DAYS = 3


class ChallengeForm(ViewModel):
    def __init__(
        self,
        parent: QObject,
        servers: Servers,
        server_list: ServerList,
        preferences: Preferences,
        send: Callable[[str, User, Terms, Failed], None],
    ) -> None:
        self._settings = SettingsForm(parent)
        # Only a game that is played again brings a limit for each turn.
        self._turn_seconds = 0
        super().__init__(
            parent,
            turnSeconds=0,
            **dict.fromkeys(["open", "loading", "busy", "online", "withBots"], False),
            **dict.fromkeys(["name", "avatar", "problem"], ""),
            games=[],
            game=-1,
            clock=clock_entry(None, None),
            form=self._settings,
        )
        self._servers = servers
        self._server_list = server_list
        self._preferences = preferences
        self._send = send
        self._person: Person | None = None
        self._games: list[GameInfo] = []
        self._setup = Setup()
        self._tasks = Tasks(self)

    def open(self, person: Person, game_id: str, options: SessionOptions | None) -> None:
        self._person, self._games = person, []
        self._settings.load(None, {})
        self._tasks.drop_pending()
        self.show(name=person.user.display_name, avatar=known_avatar(person.user.avatar))
        self.show(games=[], game=-1, clock=clock_entry(None, None), problem="", withBots=False)
        self.show(online=person.online, loading=True, busy=False, open=True)
        offer = partial(self._offer, game_id, options)
        self._tasks.run(partial(self._games_of, person), offer, self._failed)

    @Slot()
    def close(self) -> None:
        self._tasks.drop_pending()
        self.show(open=False)

    @Slot(int)
    def setGame(self, index: int) -> None:
        self._select(index, SessionOptions(days_per_turn=self._setup.days))

    @Slot(int, int)
    def setClock(self, bank: int, increment: int) -> None:
        self._set_up(replace(self._setup, clock=Clock(bank=bank, increment=increment)))

    @Slot(int)
    def setDays(self, days: int) -> None:
        self._set_up(replace(self._setup, days=days))

    @Slot()
    def send(self) -> None:
        if self._person and self._games and not self.shown["busy"]:
            game = self._games[self.shown["game"]]
            changed = {
                key: value
                for key, value in self._settings.settings.items()
                if value != game.default_settings.get(key)
            }
            clock = self._setup.clock or game.clock
            days = self.shown["clock"]["days"]
            options = Setup(settings=changed or None, clock=clock, days=days).options
            if self.shown["turnSeconds"]:
                options = options.model_copy(update={"turn_seconds": self.shown["turnSeconds"]})
            terms = Terms(game_id=game.id, game_name=game.display_name, options=options)
            self.show(busy=True, problem="")
            self._send(self._person.server, self._person.user, terms, self._failed)

    def _games_of(self, person: Person) -> list[GameInfo]:
        if not is_host_url(person.server):
            return self._servers.connect(person.server).api.list_games()
        with suppress(ClientError):
            if person.online:
                return self._servers.connect(person.server).api.list_games()
        # A launcher that is away most likely has the games that this one has.
        return self._servers.local().api.list_games()

    def _offer(self, game_id: str, options: SessionOptions | None, games: list[GameInfo]) -> None:
        self._games = [game for game in games if table_sizes(game)]
        names = [self._server_list.words_of(game)(game.display_name) for game in self._games]
        self.show(games=names, loading=False)
        ids = [game.id for game in self._games]
        if not ids:
            self.show(problem=self.tr("None of the games there can be played by two."))
        elif game_id in ids and options:
            self._select(ids.index(game_id), options, is_new=False)
        else:
            for_two = next(
                (n for n, game in enumerate(self._games) if game.allowed_counts == [2]), 0
            )
            days = 0 if self.shown["online"] else _USUAL_DAYS
            index = ids.index(game_id) if game_id in ids else for_two
            self._select(index, SessionOptions(days_per_turn=days))
            if game_id and game_id not in ids:
                gone = self.tr("The game from last time is not available. You can choose another.")
                self.show(problem=gone)

    def _select(self, index: int, options: SessionOptions, is_new: bool = True) -> None:
        game = self._games[index]
        self._settings.words = self._server_list.words_of(game)
        self._settings.load(game, {})
        remembered = self._preferences.chosen.game_settings.get(game.id, {})
        self._settings.restore(remembered if is_new else options.settings or {})
        self.show(game=index, problem="", withBots=2 not in game.allowed_counts)
        self._turn_seconds = options.turn_seconds or 0
        self._set_up(Setup(clock=options.clock, days=options.days_per_turn or 0))

    def _set_up(self, setup: Setup) -> None:
        game = self._games[self.shown["game"]]
        # Every server that has friends has days to move.
        days = setup.days if can_take_days(game.features, None) else None
        # The days are kept for the next game that is chosen, even if this one cannot take them.
        self._setup = setup
        self.show(turnSeconds=0 if days else self._turn_seconds)
        self.show(clock=clock_entry(game.clock, setup.clock or game.clock, days))

    def _failed(self, problem: str) -> None:
        self.show(loading=False, busy=False, problem=problem)
