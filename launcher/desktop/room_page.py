"""The room that the player is in, and all that can be done there."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from launcher.client.api.routes import Api
from launcher.client.servers.connection import Connection
from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.covers import Pictures
from launcher.desktop.open_games import OpenGames
from launcher.desktop.places import place_name
from launcher.desktop.room_tournament import RoomTournament
from launcher.desktop.room_tournament_setup import TournamentSetup
from launcher.desktop.room_view import NO_GAME, is_running, room_view
from launcher.desktop.room_watch import RoomWatch
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.games import Clock
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import SessionOptions
from launcher.system.markup import to_rich_text
from launcher.windowing.settings_form import SettingsForm
from launcher.windowing.view_model import Rows, ViewModel

_Call = Callable[[Api, str], object]

_TEXTS = ["roomId", "name", "code", "hostName", "serverName", "ending", "removable", "whyOffline"]
_TEXTS += ["howToPlay", "serverKey", "cover"]
_FLAGS = ["entered", "online", "isHost", "live", "onThisComputer", "listed", "ready"]
_FLAGS += ["canList", "canChangeGame", "onAFriendsComputer", "locked", "canLock", "canInvite"]


class RoomPage(ViewModel):
    hostingWanted = Signal(object)
    left = Signal()
    # The connection, and the room's game or None.
    gameShown = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        servers: Servers,
        shell: Shell,
        server_list: ServerList,
        open_games: OpenGames,
        pictures: Pictures,
    ) -> None:
        self._form = SettingsForm(parent)
        self._tournament = RoomTournament(
            parent, shell, open_games, server_list.preferences, server_list.words_of
        )
        self._tournament_setup = TournamentSetup(parent)
        super().__init__(
            parent,
            **dict.fromkeys(_TEXTS, ""),
            **dict.fromkeys(_FLAGS, False),
            **NO_GAME,
            gameNames=[],
            chat=[],
            members=Rows(),
            seats=Rows(),
            tally=Rows(),
            form=self._form,
            tournament=self._tournament,
            tournamentSetup=self._tournament_setup,
        )
        self._servers = servers
        self._shell = shell
        self._server_list = server_list
        self._open_games = open_games
        self._pictures = pictures
        self._watch: RoomWatch | None = None
        self._form_source: object = None
        self._leaving = Tasks(self)
        self._form.edited.connect(
            lambda: self._configure(SessionOptions(settings=self._form.settings))
        )
        shell.pageOpened.connect(self._page_opened)

    def enter(self, connection: Connection, room: Room) -> None:
        # Watched before the last is dropped, so entering the same room again shows no absence.
        watch = RoomWatch(self, connection, room)
        self._exit()
        self._watch = watch
        self._watch.changed.connect(self._room_changed)
        self._watch.ended.connect(self._ended)
        self.show(entered=True, ending="", serverName=place_name(connection))
        self._show_room(self._watch)
        self._shell.go("room")

    def is_mine_on(self, server_key: str) -> bool:
        watch = self._watch
        return watch is not None and watch.connection.key == server_key and self.shown["isHost"]

    def switch_to(self, game_id: str, options: SessionOptions | None = None) -> None:
        def switch(api: Api, room_id: str) -> None:
            session = api.create_room_session(room_id, game_id, replace=True)
            if options and options != SessionOptions():
                api.configure_session(session.session_id, options)

        self._in_room(switch)
        self._shell.go("room")

    def retranslate(self) -> None:
        self._form_source = None
        self._room_changed()

    def exit_on(self, server_key: str) -> None:
        """For a server that was removed, or where the player is now someone else."""
        if self._watch and self._watch.connection.key == server_key:
            self._exit()

    @Slot()
    def leave(self) -> None:
        if self._watch and is_running(self._watch.room.session) and self.shown["seated"]:
            self._shell.ask(
                self.tr("Leave the room?"),
                self.tr("The game is still on, so leaving also resigns it."),
                self.tr("Resign and leave"),
                self._leave,
            )
        elif self._tournament.shown["contending"] or self._tournament.shown["ownTable"]:
            self._shell.ask(
                self.tr("Leave the room?"),
                self.tr("You also leave the tournament, and lose your remaining matches."),
                self.tr("Leave"),
                self._leave,
            )
        else:
            self._leave()

    @Slot()
    def host(self) -> None:
        if self._watch:
            self.hostingWanted.emit(self._watch.room)

    @Slot()
    def copyCode(self) -> None:
        QGuiApplication.clipboard().setText(self.shown["code"])
        self._shell.say(self.tr("Code copied."))

    @Slot()
    def copyLink(self) -> None:
        if self._watch:
            link = self._servers.invite_link(self._watch.connection, self._watch.room)
            QGuiApplication.clipboard().setText(link)
            self._shell.say(self.tr("Invite link copied."))

    @Slot(int)
    def sit(self, position: int) -> None:
        if self.shown["seated"]:
            self._in_session(lambda api, session: api.change_role(session, position))
        else:
            self._in_session(lambda api, session: api.join_session(session, position))

    @Slot()
    def standUp(self) -> None:
        self._in_session(lambda api, session: api.stand_up(session))

    @Slot(int, int)
    def addBot(self, position: int, level: int) -> None:
        levels = self._watch.game.bot_levels if self._watch and self._watch.game else []
        chosen = levels[level] if levels else ""
        self._in_session(lambda api, session: api.add_bot(session, position, chosen))

    @Slot(int)
    def removeBot(self, position: int) -> None:
        self._in_session(lambda api, session: api.remove_bot(session, position))

    @Slot(int)
    def setTurnSeconds(self, seconds: int) -> None:
        self._configure(SessionOptions(turn_seconds=seconds))

    @Slot(int)
    def setDays(self, days: int) -> None:
        self._configure(SessionOptions(days_per_turn=days))

    @Slot(int, int)
    def setClock(self, bank: int, increment: int) -> None:
        self._configure(SessionOptions(clock=Clock(bank=bank, increment=increment)))

    @Slot()
    def start(self) -> None:
        self._in_session(lambda api, session: api.start(session))

    @Slot(bool)
    def setReady(self, ready: bool) -> None:
        self._in_room(lambda api, room: api.set_ready(room, ready))

    @Slot(bool)
    def setListed(self, listed: bool) -> None:
        self._in_room(lambda api, room: api.configure_room(room, listed))

    @Slot(bool)
    def setLocked(self, locked: bool) -> None:
        self._in_room(lambda api, room: api.set_locked(room, locked))

    @Slot()
    def renewCode(self) -> None:
        def renew(api: Api, room_id: str) -> None:
            api.renew_code(room_id)
            self._servers.host.refresh()

        self._shell.ask(
            self.tr("Make a new code?"),
            self.tr("The old code and link stop working. Those who are in the room stay."),
            self.tr("New code"),
            lambda: self._in_room(renew),
            harmless=True,
        )

    @Slot(int)
    def changeGame(self, index: int) -> None:
        if self._watch:
            self.switch_to(list(self._watch.games)[index])

    @Slot()
    def nextGame(self) -> None:
        self._in_room(lambda api, room: api.next_session(room))

    @Slot()
    def clearTally(self) -> None:
        room_id = self.shown["roomId"]
        self._shell.ask(
            self.tr("Clear the tally?"),
            self.tr("Everyone in the room starts again from nothing. Their history is kept."),
            self.tr("Clear"),
            lambda: self._request(lambda api, room: api.clear_tally(room), room_id),
        )

    @Slot(str)
    def say(self, text: str) -> None:
        self._in_room(lambda api, room: api.chat(room, text))

    @Slot(str)
    def handOver(self, user_id: str) -> None:
        self._in_room(lambda api, room: api.hand_over(room, user_id))

    @Slot(str)
    def checkRemovable(self, user_id: str) -> None:
        """In mid-game only the rules can tell whether the game could go on without someone."""
        if not (watch := self._watch):
            return
        must_ask = is_running(watch.room.session)
        self.show(removable="" if must_ask else user_id)
        if must_ask:
            watch.requests.run(
                lambda: watch.connection.api.may_kick(watch.room.room_id, user_id),
                lambda may: self.show(removable=user_id if may else ""),
                ignore,
            )

    @Slot(str, str)
    def kick(self, user_id: str, name: str) -> None:
        self._shell.ask(
            self.tr("Remove {name}?").format(name=name),
            self.tr("They lose their seat and cannot come back to this room."),
            self.tr("Remove"),
            lambda: self._in_room(lambda api, room: api.kick(room, user_id)),
        )

    @Slot()
    def showGame(self) -> None:
        if self._watch and self._watch.room.session:
            self._open_games.open(self._watch.connection, self._watch.room.session)

    @Slot()
    def showTable(self) -> None:
        if self._watch:
            self._open_games.show_table(self._watch.connection, self._watch.room)

    @Slot()
    def showHowToPlay(self) -> None:
        if game := self._watch and self._watch.game:
            text = game.how_to_play_in(self._server_list.words_of(game))
            self.show(howToPlay=to_rich_text(text))

    @Slot()
    def closeHowToPlay(self) -> None:
        self.show(howToPlay="")

    def _page_opened(self, page: str) -> None:
        self.closeHowToPlay()
        self._tournament_setup.close()
        # A game may have been installed meanwhile.
        if page == "room" and self._watch:
            self._watch.list_games_again()

    def _in_room(self, call: _Call) -> None:
        self._request(call, self.shown["roomId"])

    def _in_session(self, call: _Call) -> None:
        self._request(call, self.shown["sessionId"])

    def _request(self, call: _Call, target_id: str) -> None:
        """What comes of it arrives as a push."""
        if watch := self._watch:
            watch.requests.run(lambda: call(watch.connection.api, target_id), ignore, self._refused)

    def _refused(self, problem: str) -> None:
        self._form_source = None
        self._room_changed()
        self._shell.say(problem)

    def _configure(self, options: SessionOptions) -> None:
        self._in_session(lambda api, session: api.configure_session(session, options))

    def _leave(self) -> None:
        if watch := self._watch:
            for session_id in (watch.room.session_id, *self._tournament.table_ids):
                self._open_games.close(session_id)
            self._exit()
            # Gone at once, also from a server that no longer answers.
            self._shell.go("catalog")
            self._leaving.run(
                lambda: self._servers.leave_room(watch.connection, watch.room.room_id),
                lambda _: self.left.emit(),
                self._shell.say if watch.link.connected else ignore,
            )

    def _ended(self, reason: str) -> None:
        self._exit()
        self.show(ending=reason)
        if self._shell.page != "room":
            self._shell.say(reason)

    def _exit(self) -> None:
        if self._watch:
            self._watch.close()
        self._watch = None
        self.show(entered=False, howToPlay="")
        self._tournament.follow(None)
        self._tournament_setup.follow(None)

    def _room_changed(self) -> None:
        if watch := self._watch:
            self._show_room(watch)
            if watch.room.session:
                self._open_games.follow_room(watch.connection, watch.room.session)

    def _show_room(self, watch: RoomWatch) -> None:
        if watch.game is None or watch.game.id != self.shown["gameId"]:
            self.closeHowToPlay()
        # For a host there is more to tell than that it does not answer.
        why = watch.link.message if watch.connection.is_host else ""
        self.show(online=watch.link.connected, whyOffline=why)
        self.show(
            **room_view(watch.room, watch.connection, watch.games, self._server_list.words_of)
        )
        game, address_at = watch.game, self._pictures.address_at
        self.show(cover=address_at(watch.connection, game, game.cover_hash) if game else "")
        self.gameShown.emit(watch.connection, watch.game)
        self._tournament.follow(watch)
        self._tournament_setup.follow(watch)
        source = watch.game, watch.room.session.settings if watch.room.session else {}
        # Other news must not undo an edit that is still on its way to the server.
        if source != self._form_source:
            self._form_source = source
            self._form.words = self._server_list.words_of(watch.game)
            self._form.load(*source)
