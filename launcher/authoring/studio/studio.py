"""The studio's life: the files that it watches, the window that it keeps open, and their news."""

import asyncio
import contextlib
import signal
import sys
import tempfile
import time
from functools import cached_property
from pathlib import Path

from launcher.authoring.studio.autoplay import Autoplay
from launcher.authoring.studio.inspector import Inspector
from launcher.authoring.studio.link import WindowLink
from launcher.authoring.studio.options import Options
from launcher.authoring.studio.play import Play
from launcher.authoring.studio.presenter import Presenter
from launcher.authoring.studio.problems import StudioProblem
from launcher.authoring.studio.reloader import Reloader
from launcher.authoring.studio.requests import RequestHandler
from launcher.authoring.studio.source import GameSource, saves
from launcher.authoring.studio.speaker import Speaker
from launcher.authoring.studio.table import Table
from launcher.packages.languages import translation_in
from launcher.protocol import studio
from launcher.protocol import window as messages
from launcher.windowing.sound_files import sound_in

_FRAME_SECONDS = 0.03
_MOST_WAITING_REQUESTS = 500
# A window that ends again within this time is taken to have met the same fault.
_RELAPSE_SECONDS = 120


def run_studio(options: Options) -> str:
    """Returns once the window is closed: with why it could not be kept open, or with ""."""

    async def run(scratch: Path) -> str:
        running = Studio(options, scratch)
        # Windows has no such handlers, and ends a process at once.
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, running.stop)
        return await running.run()

    with tempfile.TemporaryDirectory(prefix="cavoke-studio-", ignore_cleanup_errors=True) as folder:
        return asyncio.run(run(Path(folder).resolve()))


class Studio:
    def __init__(self, options: Options, scratch: Path) -> None:
        self._options = options
        self._theme = options.theme
        self._source = GameSource(options.path, scratch)
        self.link = WindowLink(self._source.clients, self._hear, self._on_window_end)
        self.play = Play()
        self._autoplay = Autoplay(self.play, self._changed)
        self._table = Table(self.play, self._autoplay)
        parts = (self.play, self._autoplay, Inspector(), self.link, self._table)
        self._presenter = Presenter(*parts)
        self._requests = RequestHandler(*parts, self._presenter.notify)
        self._reloader = Reloader(options, self._source, self.play, self.link, self._load_client)
        self._inbox: asyncio.Queue[studio.Request] = asyncio.Queue(_MOST_WAITING_REQUESTS)
        self._is_changed = asyncio.Event()
        self._ended: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._saved_at: float | None = None
        self._loaded_number: int | None = None
        self._window_ended_at: float | None = None
        # Why the game's QML is kept out of the window.
        self._hold: StudioProblem | None = None

    async def run(self) -> str:
        try:
            self.link.open()
            async with asyncio.TaskGroup() as group:
                loops = (self._watch(), self._present(), self._serve(), self._autoplay.run())
                tasks = [group.create_task(loop) for loop in (*loops, self._reload())]
                outcome = await self._ended
                for task in tasks:
                    task.cancel()
            return outcome
        finally:
            self.link.close()
            if self.play.rules:
                await self.play.rules.close()

    def stop(self, outcome: str = "") -> None:
        if not self._ended.done():
            self._ended.set_result(outcome)

    @cached_property
    def _speaker(self) -> Speaker:
        return Speaker(self._options.volume)

    def _changed(self) -> None:
        self._autoplay.waits_for_seats = self._loaded_number != self._presenter.load_number
        self._autoplay.review()
        self._is_changed.set()

    async def _watch(self) -> None:
        async for _ in saves(self._options.path):
            await self._reload()

    async def _reload(self, everything: bool = False) -> None:
        await self._reloader.reload(everything or self._hold is not None)
        self._changed()

    def _load_client(self, saved_at: float) -> None:
        self._saved_at = saved_at if self.play.rules else None
        self._hold = self._window_ended_at = None
        if self._source.client and self._options.language:
            self._table.translation = translation_in(self._source.client, [self._options.language])
        self._presenter.load_number += 1
        self._changed()

    async def _present(self) -> None:
        while True:
            rules, client = self.play.rules, self._source.client
            values = {
                "title": (rules and rules.game.display_name) or self._options.path.name,
                "path": self._options.short_path,
                "theme": self._theme,
                "reducedMotion": self._options.reduced_motion,
                "status": self._reloader.status,
            }
            shown = client.name if client and not self._hold else ""
            self._presenter.show(values, self._hold or self._reloader.problem, shown)
            # Showing another game starts a load.
            self._changed()
            self._is_changed.clear()
            await asyncio.sleep(_FRAME_SECONDS)
            await self._is_changed.wait()

    def _hear(self, request: studio.Request) -> None:
        match request:
            case messages.PlayMove():
                self.link.after_latency(lambda: self._queue(request))
            case messages.PlaySound(name):
                self._play_sound(name)
            case studio.Loaded(number, every_seat) if number == self._presenter.load_number:
                self._on_loaded(every_seat)
            case studio.SetDark(dark):
                self._theme = "dark" if dark else "light"
                self._changed()
            case _:
                self._queue(request)

    def _queue(self, request: studio.Request) -> None:
        with contextlib.suppress(asyncio.QueueFull):
            self._inbox.put_nowait(request)

    async def _serve(self) -> None:
        while True:
            request = await self._inbox.get()
            if isinstance(request, studio.Reload):
                await self._reload(everything=True)
            else:
                await self._requests.handle(request)
                self._changed()
            # A queue that is never empty must not shut out the timers and the window.
            await asyncio.sleep(0)

    def _play_sound(self, name: str) -> None:
        if (client := self._source.client) is None:
            return
        if sound_in(client, name) is None:
            self.link.log("game", f"{name:.200} is not a small WAV file of the client.", "warning")
        elif self._options.volume:
            self._speaker.play(client, name)

    def _on_loaded(self, every_seat: bool) -> None:
        if self._saved_at is not None:
            what = "Every seat reloaded" if every_seat else "First seat reloaded"
            self._reloader.report(what, self._saved_at)
        if every_seat:
            self._saved_at, self._loaded_number = None, self._presenter.load_number
            self._source.drop_old_clients()
        self._changed()

    def _on_window_end(self, problem: str) -> None:
        if not problem or self._ended.done():
            self.stop()
            return
        last_words = self.link.process.last_output if self.link.process else ""
        if self._hold:
            self.stop(f"The studio's window cannot stay open. {problem}\n{last_words}".strip())
            return
        now, before = time.monotonic(), self._window_ended_at
        self._window_ended_at, self._saved_at, self._loaded_number = now, None, None
        if before is not None and now - before < _RELAPSE_SECONDS:
            self._hold = StudioProblem(
                "The seats stay empty until the next save", problem, last_words
            )
        # Whatever led to it should not run on unseen.
        self._autoplay.is_paused = True
        self.link.log("studio", f"{problem} This is a new one, paused at the same step.", "error")
        self.link.open()
        self._changed()
