"""Drives the process that draws one browser's seat, and checks all that passes either way."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from launcher.phones.language import translation_file
from launcher.phones.packets import frame_packet, packet
from launcher.protocol import stream
from launcher.protocol.window import MoveRefused, Open, PlayMove, PlaySound, Show
from launcher.protocol.words import translate
from launcher.system.display import NO_DISPLAY
from launcher.system.rate_limit import RateLimit
from launcher.windowing.game_folder import GameFolder
from launcher.windowing.process import WatchedProcess
from launcher.windowing.sound_files import sound_in

_log = logging.getLogger(__name__)

# Games that draw their own pictures ask the screen how fine to make them.
_ENVIRONMENT = {**NO_DISPLAY, "QT_SCALE_FACTOR": "2"}
_MAX_LINE_BYTES = 4 * 2**20
_MAX_INPUT_LENGTH = 8 * stream.MOST_TYPED
_MAX_TEXT_LENGTH = 800
_MAX_PROBLEMS = 20
# For each connection. The browser keeps every sound that it has been sent.
_MAX_SOUND_BYTES = 16 * 2**20
# A browser that owes an answer for this long is sent no sounds, which would come too late.
_BEHIND_SECONDS = 1.0


class SeatProcess:
    """One for each browser, through all its games and connections. Use it on the event loop.

    `on_move` is given the game's moves, unchecked. `on_notice` is given a refusal's reason that
    the game does not show. `on_end` is told why the process ended, and `load` then starts another.
    """

    def __init__(
        self,
        on_move: Callable[[PlayMove], None],
        on_notice: Callable[[str], None],
        on_end: Callable[[str], None],
    ) -> None:
        self._on_move, self._on_notice, self._on_end = on_move, on_notice, on_end
        self._loop = asyncio.get_running_loop()
        self._child: _Child | None = None
        self._browser: _Browser | None = None
        self._screen: stream.Screen | None = None
        self._state: Show | None = None
        self._texts: dict[str, str] | None = None
        self._inputs = RateLimit(per_second=150, burst=400)
        self._screens = RateLimit(per_second=2, burst=8)
        self._is_screen_due = False
        self._sounds = RateLimit(per_second=12, burst=12)

    @property
    def pid(self) -> int | None:
        return self._child.process.pid if self._child else None

    @property
    def problems(self) -> list[str]:
        """The game's QML errors. The game's picture shows them too."""
        return self._child.problems if self._child else []

    def warm_up(self) -> None:
        """Start the process ahead of its game, unless it runs. Raises `OSError` if it cannot."""
        if self._child is not None:
            return
        child = self._child = _Child()

        def relay(handle: Callable[..., None]) -> Callable[[object], None]:
            def from_thread(news: object) -> None:
                with suppress(RuntimeError):  # The loop has closed.
                    self._loop.call_soon_threadsafe(handle, child, news)

            return from_thread

        child.process.listen(relay(self._hear), relay(self._end))

    async def load(self, client: Path) -> None:
        """Show the game whose `app.qml` is in this folder. Raises `OSError` if it cannot.

        A process can read only one game, so another game takes a new process, and a new `Show`.
        """
        if self._child and self._child.client not in (None, client):
            self.stop()
        self.warm_up()
        child = self._child
        assert child is not None
        if child.client is None:
            child.client = client
            try:
                await asyncio.to_thread(child.folder.give, client)
            except BaseException:
                if child is self._child:
                    self.stop()
                raise
            child.has_game = True
            if child is self._child:
                self._send_screen()

    def tell(self, message: Show | MoveRefused) -> None:
        """As to a game's window. The last `Show` is kept until the game has loaded."""
        if isinstance(message, Show):
            self._texts = self._texts if message.texts is None else message.texts
            self._state = Show(
                message.load_number, message.dark, message.reduced_motion, game=message.game
            )
            self._send_state()
        elif self._child and self._child.has_game:
            self._child.process.send(message)

    def attach(self, send: Callable[[bytes], None]) -> None:
        """A browser has connected. `send` queues one binary message, and must not block."""
        self._browser = _Browser(send)
        send(packet("hello"))

    def detach(self) -> None:
        """The game goes on, and nothing is drawn until the next `attach`."""
        self._browser = None

    def take(self, text: str) -> None:
        """A message of `canvas.js`. Raises `ValueError` if it is not one."""
        if len(text) > _MAX_INPUT_LENGTH:
            raise ValueError("The message is too long.")
        message, browser = stream.decode_from_browser(text), self._browser
        if browser is None:
            return
        if isinstance(message, stream.Drawn):
            if message.number == browser.frame_number:
                browser.owes_since = None
                self._ask_for_frame()
        elif isinstance(message, stream.Screen):
            self._screen, browser.has_screen = message, True
            if not self._is_screen_due:
                self._send_screen_soon()
        elif self._child and self._child.has_game and self._inputs.take():
            self._child.process.send(message)

    def stop(self) -> None:
        """End the process, without a call of `on_end`."""
        self._end_child()
        self._state = self._texts = None

    def _end_child(self) -> None:
        if self._child is not None:
            child, self._child = self._child, None
            child.process.stop()
            child.folder.remove()
            if self._browser:
                self._browser.forget_game()

    def _send_screen_soon(self) -> None:
        """Each new size costs a whole picture, so of a flood only the last is sent."""
        wait = self._screens.take_or_wait()
        self._is_screen_due = wait > 0
        if wait:
            self._loop.call_later(wait, self._send_screen_soon)
        else:
            self._send_screen()

    def _send_screen(self) -> None:
        child = self._child
        if child and child.has_game and self._screen:
            child.process.send(self._screen)
            self._send_state()
            self._ask_for_frame()

    def _send_state(self) -> None:
        """Not before the screen is known, or the game would first be laid out for another."""
        child = self._child
        if child and child.has_game and self._screen and self._state:
            state = replace(self._state, touch=self._screen.touch, texts=self._texts)
            if state != child.state:
                is_known = child.state is not None and child.state.texts == state.texts
                child.state = state
                child.process.send(replace(state, texts=None) if is_known else state)

    def _ask_for_frame(self) -> None:
        child, browser = self._child, self._browser
        if not (child and child.has_game and browser and browser.has_screen):
            return
        if browser.owes_since is None and not (child.may_send_frame or self._is_screen_due):
            child.may_send_frame = True
            child.process.send(stream.WantFrame())

    def _hear(self, child: "_Child", message: stream.FromSeat) -> None:
        if child is not self._child:
            return
        browser = self._browser if self._browser and self._browser.has_screen else None
        match message:
            case stream.Frame():
                self._pass_on_frame(child, message, browser)
            case PlayMove():
                self._on_move(message)
            case stream.Refusal(reason):
                self._on_notice(reason[:_MAX_TEXT_LENGTH])
            case stream.Problems(texts):
                child.problems = [text[:_MAX_TEXT_LENGTH] for text in texts[:_MAX_PROBLEMS]]
            case PlaySound(name) if browser and self._sounds.take():
                browser.play(child.folder.path, name)
            case stream.Loaded(width, height) if browser:
                browser.send(packet("loaded", width=width, height=height))
            case stream.Editing(keyboard) if browser and len(keyboard) < _MAX_TEXT_LENGTH:
                browser.send(packet("editing", **asdict(message)))

    def _pass_on_frame(
        self, child: "_Child", frame: stream.Frame, browser: "_Browser | None"
    ) -> None:
        try:
            if not child.may_send_frame:
                raise ValueError("Nobody asked for the frame.")
            child.may_send_frame = False
            if browser:
                browser.show(frame)
        except ValueError as error:
            _log.warning("A seat's process sent a bad frame: %s", error)
            self._end(child, translate("Phones", "The game sent a picture that cannot be shown."))

    def _end(self, child: "_Child", problem: str) -> None:
        if child is self._child:
            self._end_child()
            self._on_end(problem or translate("Phones", "The game closed itself."))


class _Child:
    def __init__(self) -> None:
        self.folder = GameFolder()
        try:
            self.process = WatchedProcess(
                "stream", stream.decode_from_seat, _ENVIRONMENT, _MAX_LINE_BYTES
            )
        except OSError:
            self.folder.remove()
            raise
        self.process.send(Open(str(self.folder.path), translation=translation_file()))
        self.client: Path | None = None
        self.has_game = False
        self.state: Show | None = None
        self.may_send_frame = False
        self.problems: list[str] = []


class _Browser:
    """One connection."""

    def __init__(self, send: Callable[[bytes], None]) -> None:
        self.send = send
        self.has_screen = False
        self.frame_number = 0
        # When it was sent the frame that it has not drawn yet.
        self.owes_since: float | None = None
        self._sound_numbers: dict[Path, int] = {}
        self._sound_bytes = 0

    def show(self, frame: stream.Frame) -> None:
        message = frame_packet(frame, self.frame_number + 1)
        self.frame_number += 1
        self.owes_since = time.monotonic()
        self.send(message)

    def play(self, bundle: Path, name: str) -> None:
        is_behind = self.owes_since and time.monotonic() - self.owes_since > _BEHIND_SECONDS
        if is_behind or (path := sound_in(bundle, name)) is None:
            return
        wav = b""
        if path not in self._sound_numbers:
            with suppress(OSError):
                wav = path.read_bytes()
            if not wav or self._sound_bytes + len(wav) > _MAX_SOUND_BYTES:
                return
            self._sound_bytes += len(wav)
            self._sound_numbers[path] = len(self._sound_numbers)
        self.send(packet("sound", wav, number=self._sound_numbers[path]))

    def forget_game(self) -> None:
        self._sound_numbers, self._sound_bytes = {}, 0
        self.send(packet("clear"))
