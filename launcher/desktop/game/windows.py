"""All the game windows of one launcher, by the id of their session, or a display's room."""

import contextlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import Profile
from launcher.desktop.game.display_window import DisplayWindow
from launcher.desktop.game.live_window import LiveWindow
from launcher.desktop.game.preferences_form import PreferenceStore
from launcher.desktop.game.replay_window import ReplayWindow
from launcher.desktop.game.window import GameWindow, SharedWindowState
from launcher.protocol.sessions import Session
from launcher.protocol.window import ComeForward, Notice
from launcher.protocol.words import translate_with
from launcher.windowing.sounds import Sounds

# Both let the launcher finish drawing first.
_PREPARE_WHEN_IDLE_MS = 700
_PREPARE_SOON_MS = 100
_SAVE_SECONDS = 5


class GameWindows(QObject):
    """No method blocks. Each `open` ends in one `closed` or one `failed`.

    A rematch keeps its window: `rematched` comes first, then `opened` for the new session once
    the window is on the screen, and `closed` for the old.
    """

    progress = Signal(str, int, int)
    opened = Signal(str)
    closed = Signal(str)
    failed = Signal(str, str)
    # The finished session and the new one.
    rematched = Signal(str, str)
    # The player closed the window while other people play on.
    walkedAway = Signal(str)
    resignRequested = Signal(str)
    # Its window stays open.
    gameEnded = Signal(str)
    # With a `Question`, and the request to send if the player confirms.
    confirmationWanted = Signal(str, object, object)
    # With the `User` whom the player wants as a friend.
    friendWanted = Signal(str, object)
    nextGameWanted = Signal(str)
    # Any of them.
    cameForward = Signal()
    # The player clicked the window while a question stood over it.
    questionCancelled = Signal(str)
    # With the `Export` that the player wants to save.
    exported = Signal(str, object)
    # On a table display: the connection, and the session in which its user has a seat.
    seatWanted = Signal(object, object)
    # With the room's id, or "". The window then closes.
    backRequested = Signal(str, str)
    # With the game's name. Only while that window is not in front.
    yourTurn = Signal(str, str)
    # With the connection, the session, and what its window could do. That window has `failed`.
    consentWanted = Signal(str, object, object, list)
    # A game's id, and the width and height that the player gave its window.
    resized = Signal(str, int, int)

    def __init__(self, parent: QObject | None = None, profile: Profile | None = None) -> None:
        super().__init__(parent)
        translate_with(QCoreApplication.translate)
        self.shared = SharedWindowState(Sounds(self), PreferenceStore(self, profile or Profile()))
        self._windows: dict[str, GameWindow] = {}
        self._keeps_one_ready = False
        self._preparing = QTimer(self, singleShot=True)
        self._preparing.timeout.connect(self.prepare)

    def open(self, connection: Connection, session_id: str) -> None:
        if not self._raise(session_id, LiveWindow):
            window = LiveWindow(self, self.shared, connection, session_id)
            window.resignRequested.connect(lambda: self.resignRequested.emit(window.session_id))
            window.confirmationWanted.connect(
                lambda *asked: self.confirmationWanted.emit(window.session_id, *asked)
            )
            window.friendWanted.connect(
                lambda user: self.friendWanted.emit(window.session_id, user)
            )
            window.nextGameWanted.connect(lambda: self.nextGameWanted.emit(window.session_id))
            window.yourTurn.connect(lambda name: self.yourTurn.emit(window.session_id, name))
            window.backRequested.connect(lambda: self._go_back(window))
            window.rematched.connect(lambda finished: self._follow_rematch(window, finished))
            window.ended.connect(lambda problem: self._note_absence(window, problem))
            window.gameEnded.connect(lambda: self.gameEnded.emit(window.session_id))
            window.outdated.connect(lambda: self._renew(window))
            window.opened.connect(lambda: self._close_earlier_games(window))
            self._start(window)

    def open_replay(self, connection: Connection, session_id: str) -> None:
        if not self._raise(session_id, ReplayWindow):
            self._start(ReplayWindow(self, self.shared, connection, session_id))

    def open_display(self, connection: Connection, room_id: str) -> None:
        if not self._raise(room_id, DisplayWindow):
            window = DisplayWindow(self, self.shared, connection, room_id)
            window.seatWanted.connect(lambda session: self.seatWanted.emit(connection, session))
            window.outdated.connect(lambda: self._renew(window))
            self._start(window)

    def notify(self, session_id: str, text: str) -> bool:
        """Shows a passing message in that window, if it is on the screen."""
        window = self.window_of(session_id)
        if window is None or not window.is_shown:
            return False
        window.tell(Notice(text))
        return True

    def window_of(self, session_id: str) -> GameWindow | None:
        return self._windows.get(session_id)

    def is_open(self, session_id: str) -> bool:
        """Also true while it is being opened."""
        return session_id in self._windows

    def in_front(self) -> set[str]:
        """The ids of the sessions, and of their rooms, that the player is looking at."""
        windows = [window for window in self._windows.values() if window.is_in_front]
        rooms = {window.room_id for window in windows if isinstance(window, LiveWindow)}
        return {window.session_id for window in windows} | rooms - {""}

    def cancel(self, session_id: str) -> None:
        """Give up opening a window. One that is already on the screen stays."""
        if self.is_open(session_id) and not self._windows[session_id].is_shown:
            self.close(session_id)

    def close(self, session_id: str) -> None:
        """The game goes on: this is no resignation."""
        self._end(session_id, "")

    def close_unless_awaited(self, session_id: str) -> None:
        """Leaves it open if to be away could cost the player their seat."""
        window = self.window_of(session_id)
        if isinstance(window, LiveWindow) and window.model and not window.model.is_awaited:
            self.close(session_id)

    def close_all(self) -> None:
        for session_id in list(self._windows):
            self.close(session_id)
        self._preparing.stop()
        while self.shared.spares:
            self.shared.spares.pop().stop()
        self.shared.preferences.saving.wait(_SAVE_SECONDS)

    def keep_one_ready(self) -> None:
        """From now on, `prepare` whenever no window is open."""
        self._keeps_one_ready = True
        self._prepare_when_idle()

    def prepare_soon(self) -> None:
        self._preparing.start(_PREPARE_SOON_MS)

    def prepare(self) -> None:
        """Start a process now, so that the next window opens sooner."""
        if not self.shared.spares:
            # The same fault is reported when a window is wanted.
            with contextlib.suppress(OSError):
                self.shared.spares.append(self.shared.take_process())

    def set_waiting(self, session_ids: Iterable[str]) -> None:
        """Those that wait for the player's move."""
        if (waiting := frozenset(session_ids)) != self.shared.waiting:
            self.shared.waiting = waiting
            self.refresh()

    def set_dark(self, dark: bool) -> None:
        self.shared.dark = dark
        self.refresh()

    def set_reduced_motion(self, reduced: bool) -> None:
        self.shared.reduced_motion = reduced
        self.refresh()

    def set_sizes(self, sizes: Mapping[str, tuple[int, int]]) -> None:
        """By game id, for the windows that open from now on."""
        self.shared.sizes = dict(sizes)

    def set_translation(self, path: Path | str) -> None:
        """A `.qm` file, or "", for the windows that open from now on."""
        self.shared.translation = str(path)

    def set_volume(self, volume: float, muted: bool) -> None:
        """`volume` is from 0 to 1."""
        self.shared.sounds.set_volume(volume, muted)

    def refresh(self) -> None:
        for window in self._windows.values():
            window.refresh()

    def _raise(self, session_id: str, kind: type[GameWindow]) -> bool:
        window = self.window_of(session_id)
        if not isinstance(window, kind):
            self._discard(session_id)
            return False
        if window.is_shown:
            window.tell(ComeForward())
            self.opened.emit(session_id)
        return True

    def _start(self, window: GameWindow) -> None:
        self._preparing.stop()
        self._windows[window.session_id] = window
        window.progress.connect(lambda done, of: self.progress.emit(window.session_id, done, of))
        window.opened.connect(lambda: self.opened.emit(window.session_id))
        window.ended.connect(lambda problem: self._end(window.session_id, problem))
        window.consentWanted.connect(lambda *about: self._want_consent(window, *about))
        window.failedToStart.connect(lambda: self._renew(window))
        window.resized.connect(self.resized)
        window.cameForward.connect(self.cameForward)
        window.exported.connect(lambda export: self.exported.emit(window.session_id, export))
        window.questionCancelled.connect(lambda: self.questionCancelled.emit(window.session_id))
        window.start()

    def _want_consent(self, window: GameWindow, session: Session, gaps: list[str]) -> None:
        self._end(window.session_id, self.tr("This game needs your permission to run."))
        self.consentWanted.emit(window.session_id, window.connection, session, gaps)

    def _end(self, session_id: str, problem: str) -> None:
        if not self._discard(session_id):
            return
        if problem:
            self.failed.emit(session_id, problem)
        else:
            self.closed.emit(session_id)

    def _discard(self, session_id: str) -> bool:
        window = self._windows.pop(session_id, None)
        if window is not None:
            window.stop()
            window.deleteLater()
            self._prepare_when_idle()
        return window is not None

    def _prepare_when_idle(self) -> None:
        if self._keeps_one_ready and not self._windows:
            self._preparing.start(_PREPARE_WHEN_IDLE_MS)

    def _note_absence(self, window: LiveWindow, problem: str) -> None:
        if not problem and window.model and window.model.is_awaited:
            self.walkedAway.emit(window.session_id)

    def _go_back(self, window: LiveWindow) -> None:
        is_shut_out = window.model is not None and (window.model.gone or window.model.is_outside)
        self.backRequested.emit(window.session_id, "" if is_shut_out else window.room_id)
        self.close(window.session_id)

    def _follow_rematch(self, window: LiveWindow, finished_id: str) -> None:
        # The launcher may have heard of the rematch first, and begun to open it.
        self._discard(window.session_id)
        self._windows[window.session_id] = self._windows.pop(finished_id)
        self.rematched.emit(finished_id, window.session_id)
        if window.is_shown:
            self.opened.emit(window.session_id)
        self.closed.emit(finished_id)

    def _renew(self, window: GameWindow) -> None:
        self._discard(window.session_id)
        openers: dict[type[GameWindow], Callable[[Connection, str], None]] = {
            LiveWindow: self.open,
            ReplayWindow: self.open_replay,
            DisplayWindow: self.open_display,
        }
        openers[type(window)](window.connection, window.session_id)

    def _close_earlier_games(self, newest: LiveWindow) -> None:
        """A room plays one game at a time, so a new one takes the place of the last."""
        for window in list(self._windows.values()):
            if isinstance(window, LiveWindow) and window is not newest and newest.room_id:
                is_over = window.model is not None and window.model.is_finished
                if is_over and window.room_id == newest.room_id:
                    self.close(window.session_id)
