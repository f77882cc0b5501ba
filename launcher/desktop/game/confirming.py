"""Asks the player about what a game must not click for them, in a dialog over its window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSize

from launcher.client.play.offers import Question
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.game.live_window import LiveWindow
from launcher.desktop.game.placing import centred_on
from launcher.desktop.game.windows import GameWindows
from launcher.desktop.shell import Shell
from launcher.protocol.users import User
from launcher.protocol.window import ComeForward

# The dialog takes the height that its words need.
_ROOM_FOR_DIALOG = QSize(440, 220)


class Confirming(QObject):
    def __init__(self, parent: QObject, shell: Shell, windows: GameWindows) -> None:
        super().__init__(parent)
        self._shell = shell
        self._windows = windows
        self._tasks = Tasks(self)
        # The session that the question is about, and its window.
        self._asked: tuple[str, LiveWindow] | None = None
        windows.resignRequested.connect(self._confirm_resignation)
        windows.confirmationWanted.connect(self._confirm_offer)
        windows.friendWanted.connect(self._confirm_friend)
        for outdated in (windows.questionCancelled, windows.gameEnded, windows.closed):
            outdated.connect(self._withdraw)
        windows.failed.connect(lambda session_id, _: self._withdraw(session_id))
        shell.answered.connect(self._go_back_to_game)

    def _confirm_resignation(self, session_id: str) -> None:
        window, game = self._window_and_game(session_id)
        question = Question(
            self.tr("Resign {game}?").format(game=game),
            self.tr("You give up your seat in this game, and cannot take it back."),
            self.tr("Resign"),
        )
        leave = partial(window.connection.api.leave_session, session_id)
        self._ask(window, question, partial(self._send, session_id, leave), harmless=False)

    def _confirm_offer(
        self, session_id: str, question: Question, request: Callable[[], object]
    ) -> None:
        window, game = self._window_and_game(session_id)
        # Several games may be open, and any of them could be the one that asks.
        named = Question(f"{game}: {question.title}", question.consequence, question.verb)
        self._ask(window, named, partial(self._send, session_id, request), harmless=True)

    def _confirm_friend(self, session_id: str, user: User) -> None:
        window, _ = self._window_and_game(session_id)
        question = Question(
            self.tr("Add {name} as a friend?").format(name=user.display_name),
            self.tr("Once you have both agreed, each can see when the other is online or playing."),
            self.tr("Add friend"),
        )
        say = partial(self._report, session_id)
        add = partial(self._windows.shared.befriend, window.connection, user, say)
        self._ask(window, question, add, harmless=True)

    def _window_and_game(self, session_id: str) -> tuple[LiveWindow, str]:
        window = self._windows.window_of(session_id)
        assert isinstance(window, LiveWindow) and window.model
        return window, window.model.words(window.model.session.game_name)

    def _send(self, session_id: str, request: Callable[[], object]) -> None:
        self._tasks.run(request, ignore, partial(self._report, session_id))

    def _report(self, session_id: str, message: str) -> None:
        if not self._windows.notify(session_id, message):
            self._shell.say(message)

    def _ask(
        self, window: LiveWindow, question: Question, then: Callable[[], object], harmless: bool
    ) -> None:
        session_id = window.session_id
        if self._shell.ask(
            question.title,
            question.consequence,
            question.verb,
            then,
            harmless=harmless,
            place=centred_on(window.place, _ROOM_FOR_DIALOG),
        ):
            self._asked, window.is_asking = (session_id, window), True
            window.refresh()
        elif not window.is_asking:
            busy = self.tr("The launcher is waiting for your answer to another question.")
            self._report(session_id, busy)

    def _withdraw(self, session_id: str) -> None:
        if self._asked and self._asked[0] == session_id:
            self._shell.answer(False)

    def _go_back_to_game(self) -> None:
        if self._asked is None:
            return
        (_, window), self._asked = self._asked, None
        if self._windows.window_of(window.session_id) is window:
            window.is_asking = False
            window.refresh()
            window.tell(ComeForward())
