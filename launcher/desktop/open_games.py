"""The launcher's side of its game windows: opening them, their failures and their requests."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import Profile
from launcher.desktop import notifications
from launcher.desktop.background import Tasks
from launcher.desktop.game.confirming import Confirming
from launcher.desktop.game.consent import Consent
from launcher.desktop.game.saving import Saving
from launcher.desktop.game.windows import GameWindows
from launcher.desktop.preferences import Preferences
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session, Status
from launcher.windowing.view_model import Entry, Rows, ViewModel


@dataclass(frozen=True)
class _OpenGame:
    connection: Connection
    game_name: str
    # For a window that shows no live seat.
    opener: Callable[[Connection, str], None] | None = None
    has_clock: bool = False


class OpenGames(ViewModel):
    closed = Signal()
    # The connection and the room that a player went back to.
    returned = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        shell: Shell,
        preferences: Preferences,
        profile: Profile,
        server_list: ServerList,
    ) -> None:
        super().__init__(parent, notices=Rows(), open=[])
        self.windows = GameWindows(self, profile)
        self._saving = Saving(self, shell, self.windows)
        self._confirming = Confirming(self, shell, self.windows)
        self.consent = Consent(self, shell, self.windows, self.reopen, self._name_of)
        self._shell = shell
        self._server_list = server_list
        self._preferences = preferences
        # Every session that has had a window or an alert, and those that have had a window.
        self._open_games: dict[str, _OpenGame] = {}
        self._opened_once: set[str] = set()
        self._notices: dict[str, Entry] = {}
        self._returning = Tasks(self)
        self._asking_to_watch = Tasks(self)
        self.windows.progress.connect(self._progressed)
        self.windows.opened.connect(self._clear_notice)
        self.windows.rematched.connect(self._rematched)
        self.windows.walkedAway.connect(self._warn_of_absence)
        self.windows.closed.connect(self._closed)
        self.windows.failed.connect(self._failed)
        self.windows.seatWanted.connect(self.open)
        self.windows.backRequested.connect(self._go_back)
        self.windows.yourTurn.connect(self._announce_turn)
        self.windows.resized.connect(preferences.remember_game_window)
        self.windows.set_sizes(preferences.chosen.game_window_sizes)
        shell.pageOpened.connect(self._page_opened)
        preferences.changed.connect(self._apply_preferences)
        self._apply_preferences()

    def _name_of(self, session: Session) -> str:
        return self._server_list.words_by_id(session.game_id)(session.game_name)

    def open(self, connection: Connection, session: Session) -> None:
        name = self._name_of(session)
        self._open_games[session.session_id] = _OpenGame(
            connection, name, has_clock=bool(session.turn_seconds or session.clock)
        )
        self.reopen(session.session_id)

    def watch(self, connection: Connection, session_id: str) -> None:
        """Opens a window on a friend's game or a public one, or says why it cannot."""
        self._asking_to_watch.run(
            lambda: connection.api.spectate(session_id),
            lambda session: self.open(connection, session),
            self._shell.say,
        )

    def open_replay(self, connection: Connection, session_id: str, game_name: str) -> None:
        self._open_games[session_id] = _OpenGame(connection, game_name, self.windows.open_replay)
        self.reopen(session_id)

    def show_table(self, connection: Connection, room: Room) -> None:
        """Opens the room's table display, which goes by the room's id."""
        name = self.tr("Table display")
        self._open_games[room.room_id] = _OpenGame(connection, name, self.windows.open_display)
        self.reopen(room.room_id)

    def follow_room(self, connection: Connection, session: Session) -> None:
        """A room's game opens by itself, but only once: a window that was closed stays closed.

        Nor does it open over a table display, where the whole table would see the player's hand.
        """
        can_see = not connection.is_original or session.seats_of(connection.me.user_id)
        if (
            session.status == Status.RUNNING
            and session.session_id not in self._opened_once
            and can_see
            and not self.windows.is_open(session.room_id)
        ):
            self.open(connection, session)

    def call(self, connection: Connection, session_id: str, game_name: str, why: str) -> None:
        """Shows a banner that opens the game, unless its window is open."""
        if not self.windows.is_open(session_id):
            known = self._open_games.get(session_id, _OpenGame(connection, game_name))
            self._open_games[session_id] = replace(known, connection=connection)
            self._set_notice(session_id, call=why)

    def is_calling(self, session_id: str) -> bool:
        return bool(self._notices.get(session_id, {}).get("call"))

    def stop_calling(self, session_id: str) -> None:
        if self.is_calling(session_id):
            self._clear_notice(session_id)

    def close_on(self, server_key: str) -> None:
        for session_id, game in list(self._open_games.items()):
            if game.connection.key == server_key:
                self.close(session_id)

    def close(self, session_id: str) -> None:
        self.windows.close(session_id)
        self._clear_notice(session_id)

    @Slot(str)
    def reopen(self, session_id: str) -> None:
        game = self._open_games[session_id]
        self._opened_once.add(session_id)
        self._set_notice(session_id)
        (game.opener or self.windows.open)(game.connection, session_id)
        self._show_games()

    @Slot(str)
    def dismiss(self, session_id: str) -> None:
        self.windows.cancel(session_id)
        self._clear_notice(session_id)

    def _progressed(self, session_id: str, received: int, total: int) -> None:
        if session_id in self._notices and total > 0:
            self._set_notice(session_id, progress=min(1, received / total))

    def _rematched(self, finished_id: str, session_id: str) -> None:
        self._open_games[session_id] = self._open_games[finished_id]
        self._opened_once.add(session_id)
        if finished_id in self._notices:
            self._set_notice(session_id)

    def _warn_of_absence(self, session_id: str) -> None:
        warning = self.tr("{game} is still on. Reopen it soon to keep your seat.")
        game = self._open_games[session_id]
        if game.has_clock:
            warning = self.tr("{game} is still on. Reopen it before your clock runs out.")
        self._shell.say(warning.format(game=game.game_name))

    def _closed(self, session_id: str) -> None:
        self._clear_notice(session_id)
        self.closed.emit()

    def _failed(self, session_id: str, problem: str) -> None:
        self._set_notice(session_id, failure=problem)
        self._shell.raiseWanted.emit()

    def _go_back(self, session_id: str, room_id: str) -> None:
        self._shell.raiseWanted.emit()
        if room_id:
            connection = self._open_games[session_id].connection
            self._returning.run(
                lambda: connection.api.next_session(room_id),
                lambda room: self.returned.emit(connection, room),
                self._shell.say,
            )

    def _announce_turn(self, _session_id: str, game_name: str) -> None:
        message = self.tr("Your turn in {game}").format(game=game_name)
        self._shell.say(message)
        notifications.notify(message, self)

    def _page_opened(self, page: str) -> None:
        # A slow server's answer must not pull the player back from where they went meanwhile.
        self._returning.drop_pending()
        if page in ("game", "room"):
            self.windows.prepare_soon()

    def _apply_preferences(self) -> None:
        chosen = self._preferences.chosen
        self.windows.set_dark(self._preferences.dark)
        self.windows.set_reduced_motion(chosen.reduced_motion)
        self.windows.set_translation(self._preferences.language.path)
        self.windows.shared.languages = self._preferences.language.wanted
        self.windows.set_volume(chosen.volume, chosen.muted)

    def _set_notice(
        self, session_id: str, progress: float = 0, failure: str = "", call: str = ""
    ) -> None:
        self._notices[session_id] = {
            "sessionId": session_id,
            "name": self._open_games[session_id].game_name,
            "progress": progress,
            "failure": failure,
            # Why the player is wanted there.
            "call": call,
        }
        self._show_games()

    def _clear_notice(self, session_id: str) -> None:
        self._notices.pop(session_id, None)
        self._show_games()

    def _show_games(self) -> None:
        self.show(
            notices=list(self._notices.values()),
            open=[
                session_id for session_id in self._open_games if self.windows.is_open(session_id)
            ],
        )
