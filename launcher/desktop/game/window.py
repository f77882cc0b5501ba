"""What every kind of game window shares: the download, the process and the sound."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QRect, QTimer, Signal
from PySide6.QtGui import QWindow

from launcher.client.play.how_to_play import read_how_to_play
from launcher.client.servers.connection import Connection
from launcher.client.servers.consents import Consents
from launcher.desktop.background import Tasks
from launcher.desktop.game.placing import game_place
from launcher.desktop.game.preferences_form import PreferencesForm, PreferenceStore
from launcher.desktop.game.ready_process import ReadyProcess
from launcher.packages.bundled import is_bundled_client
from launcher.packages.languages import translation_in
from launcher.protocol import window as messages
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session
from launcher.protocol.translation import Translation
from launcher.protocol.users import User
from launcher.protocol.words import translate
from launcher.system.markup import to_rich_text
from launcher.system.rate_limit import RateLimit
from launcher.windowing.probe import window_gaps
from launcher.windowing.sounds import Sounds

_LONGEST_SIDE = 16384
_FARTHEST = 2**20
_FIRST_FRAMES_SECONDS = 5


@dataclass
class SharedWindowState:
    """What all the windows of one launcher share."""

    sounds: Sounds
    preferences: PreferenceStore
    consents: Consents = field(default_factory=Consents)
    translation: str = ""
    # The player's, in order of preference, for the games' own texts.
    languages: list[str] = field(default_factory=list)
    dark: bool = False
    reduced_motion: bool = False
    # By game id, as the player last left its window.
    sizes: dict[str, tuple[int, int]] = field(default_factory=dict)
    # The launcher's own, which a game's window opens over.
    launcher: QWindow | None = None
    # What a phone opens to join a room, for a table display.
    phone_link: Callable[[Connection, Room], str] = lambda connection, room: ""
    # As the Friends page has them: how the player stands with a user, and asking them.
    relation_to: Callable[[Connection, str], str] = lambda connection, user_id: ""
    befriend: Callable[[Connection, User, Callable[[str], object]], object] = lambda *_: None
    # Whether a session's game can be installed from its table, and beginning that.
    can_keep: Callable[[Connection, Session], bool] = lambda connection, session: False
    keep: Callable[[Connection, Session], object] = lambda connection, session: None
    # The ids of the sessions that wait for the player's move.
    waiting: frozenset[str] = frozenset()
    # Set once a window has crashed at its start, as a failing graphics driver makes it do.
    in_software: bool = False
    # Started ahead of time, for the next window.
    spares: list[ReadyProcess] = field(default_factory=list)

    def take_process(self) -> ReadyProcess:
        while self.spares:
            spare = self.spares.pop()
            if spare.is_fit_for(self.translation) and spare.in_software >= self.in_software:
                return spare
            spare.stop()
        return ReadyProcess(self.translation, self.in_software)


class GameWindow(QObject):
    progress = Signal(int, int)
    opened = Signal()
    # With what went wrong, or "" if the player closed it.
    ended = Signal(str)
    # With the session, and what its window could do. Nothing of the game has been fetched.
    consentWanted = Signal(object, list)
    # The next window will draw in software, or do without the system's sandbox.
    failedToStart = Signal()
    # With the game's id.
    resized = Signal(str, int, int)
    # With the `Export` that the player wants to save.
    exported = Signal(object)
    questionCancelled = Signal()
    cameForward = Signal()

    def __init__(
        self, parent: QObject, shared: SharedWindowState, connection: Connection, session_id: str
    ) -> None:
        super().__init__(parent)
        self.session_id = session_id
        self.is_shown = False
        # Where the window says that it is, which a game can falsify.
        self.place = QRect()
        self.is_asking = False
        # Also while it is being opened.
        self.is_in_front = True
        self._shown_at = 0.0
        self._shared = shared
        self.connection = connection
        self._tasks = Tasks(self)
        self._cancel = threading.Event()
        self.process: ReadyProcess | None = None
        self._bundle: Path | None = None
        self._game_id = ""
        self._translation = Translation()
        self._sent: messages.Show | None = None
        self._sound_limit = RateLimit(per_second=12, burst=12)
        self._resize_limit = RateLimit(per_second=1, burst=5)
        self._edit_limit = RateLimit(per_second=8, burst=20)
        self._save_limit = RateLimit(per_second=0.2, burst=3)
        self._is_reading_rules = False
        self._rules_limit = RateLimit(per_second=1, burst=5)
        self._preferences = PreferencesForm(self, shared.preferences)
        self._preferences.changed.connect(self.refresh)

    def start(self) -> None:
        """The process starts while the game is still on its way."""
        try:
            self.process = self._shared.take_process()
        except OSError as error:
            problem = translate("Window", "The game's window could not be started: {reason}")
            self.ended.emit(problem.format(reason=error))
            return
        self.process.listen(self._tasks.relay(self._hear), self._tasks.relay(self._end))
        self._begin()

    def stop(self) -> None:
        self._cancel.set()
        self._tasks.drop_pending()
        if self.process:
            self.process.stop()

    def refresh(self) -> None:
        if self._bundle is None or self._cancel.is_set():
            return
        look = self._shared
        state = replace(
            self._state(), dark=look.dark, reduced_motion=look.reduced_motion, asking=self.is_asking
        )
        if pane := self._preferences.pane():
            game = state.game and replace(state.game, preferences=self._preferences.accepted)
            state = replace(state, game=game, preferences=pane)
        if self._sent is None:
            size = look.sizes.get(self._game_id)
            texts = self._translation.texts or None
            state = replace(state, window_size=list(size) if size else None, texts=texts)
            if launcher := look.launcher:
                place = game_place(launcher.geometry(), size)
                state = replace(
                    state,
                    window_place=[place.x(), place.y(), place.width(), place.height()],
                    maximized=not size and launcher.visibility() == QWindow.Visibility.Maximized,
                )
        if state != self._sent:
            self._sent = state
            self.tell(state)

    def tell(self, message: messages.ToWindow) -> None:
        if self.process and self._bundle:
            self.process.send(message)

    def _begin(self) -> None:
        """Find out the session, and then `_fetch` its game."""
        raise NotImplementedError

    def _state(self) -> messages.Show:
        raise NotImplementedError

    def _handle(self, request: messages.FromWindow) -> None:
        raise NotImplementedError

    def _fetch(self, session: Session) -> None:
        def announce(counts: tuple[int, int]) -> None:
            self.progress.emit(*counts)

        report = self._tasks.relay(announce)
        connection, consents, process = self.connection, self._shared.consents, self.process
        assert process is not None

        def fetch() -> tuple[Path, Translation] | list[str]:
            # A download is checked against its hash, so a bundled game is safe from any server.
            is_trusted = is_bundled_client(session.client_hash)
            if not (is_trusted or consents.cover_window(connection, session)) and (
                gaps := window_gaps()
            ):
                return gaps
            client = connection.fetch_client(
                session.game_id, session.client_hash, lambda *counts: report(counts), self._cancel
            )
            return process.give(client), translation_in(client, self._shared.languages)

        def go_on() -> None:
            if not self._cancel.is_set():
                self._tasks.run(fetch, partial(self._open, session), self.ended.emit)

        self._game_id = session.game_id
        self._preferences.open(session.game_id, session.preferences_schema, go_on)

    def _open(self, session: Session, fetched: tuple[Path, Translation] | list[str]) -> None:
        if isinstance(fetched, list):
            self.consentWanted.emit(session, fetched)
            return
        self._bundle, translation = fetched
        self._translate_by(translation)
        self.refresh()

    def _translate_by(self, translation: Translation) -> None:
        self._translation = translation
        self._preferences.translate_by(translation)

    def _end(self, problem: str) -> None:
        process = self.process
        if process and process.was_stopped_by_sandbox:
            self.failedToStart.emit()
            return
        is_early = not self.is_shown or time.monotonic() - self._shown_at < _FIRST_FRAMES_SECONDS
        if process and process.has_crashed and is_early and not process.in_software:
            self._shared.in_software = True
            self.failedToStart.emit()
            return
        # Nobody can have closed a window that never showed.
        if not (problem or self.is_shown):
            problem = translate("Window", "The game's window ended before it had opened.")
        self.ended.emit(problem)

    def _hear(self, message: messages.FromWindow) -> None:
        if self._bundle is None:
            return
        match message:
            case messages.Shown() if not self.is_shown:
                self.is_shown, self._shown_at = True, time.monotonic()
                self.opened.emit()
            case messages.InFront(active) if active != self.is_in_front:
                self.is_in_front = active
                if active:
                    self.cameForward.emit()
            case messages.PlaySound(path) if self._sound_limit.take():
                self._shared.sounds.play(self._bundle, path)
            case messages.Resized(width, height) if self._resize_limit.take():
                self._note_size(width, height)
            case messages.Placed(x, y, width, height):
                numbers = (min(max(n, -_FARTHEST), _FARTHEST) for n in (x, y, width, height))
                self.place = QRect(*numbers)
            case messages.CancelQuestion() if self.is_asking:
                self.questionCancelled.emit()
            case messages.AskHowToPlay():
                self._read_how_to_play()
            case messages.EditPreference(key, text) if self._edit_limit.take():
                self._preferences.edit(key, text)
            case messages.AskSave() if self._sent and self._sent.panel.can_save:
                self._export()
            case _:
                self._handle(message)

    def _note_size(self, width: int, height: int) -> None:
        size = min(max(width, 1), _LONGEST_SIDE), min(max(height, 1), _LONGEST_SIDE)
        self._shared.sizes[self._game_id] = size
        self.resized.emit(self._game_id, *size)

    def _read_how_to_play(self) -> None:
        api, languages = self.connection.api, self._shared.languages

        def answer(rich_text: str, problem: str = "") -> None:
            self._is_reading_rules = False
            self.tell(messages.HowToPlay(rich_text, problem))

        if self._is_reading_rules:
            return
        if not self._rules_limit.take():
            answer("", self._too_fast())
            return
        self._is_reading_rules = True
        self._tasks.run(
            lambda: to_rich_text(read_how_to_play(api, self._game_id, languages)),
            answer,
            partial(answer, ""),
        )

    def _too_fast(self) -> str:
        return translate("Window", "That was too fast. Wait a moment.")

    def _call_later(self, seconds: float, work: Callable[[], None]) -> None:
        QTimer.singleShot(round(seconds * 1000), self, work)

    def _export(self) -> None:
        if self._save_limit.take():
            self._tasks.run(
                partial(self.connection.api.get_export, self.session_id),
                self.exported.emit,
                lambda problem: self.tell(messages.Notice(problem)),
            )
