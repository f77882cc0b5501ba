"""The real studio on a thread of this process, with a copy of a game to edit."""

import asyncio
import queue
import shutil
import threading
from pathlib import Path

from launcher.authoring.studio.options import Options
from launcher.authoring.studio.studio import Studio
from tests.support.waiting import wait_for

COUNTER = Path(__file__).parents[1] / "fixtures" / "studio" / "counter"


class RunningStudio:
    def __init__(self, folder, game=COUNTER):
        self.path = Path(shutil.copytree(game, folder / "моя игра #1"))
        self.outcomes = queue.SimpleQueue()
        self.studio = None
        self._scratch = folder / "scratch"
        self._scratch.mkdir()

    def start(self, path=None, **options):
        async def run():
            self._loop = asyncio.get_running_loop()
            self.studio = Studio(Options(path or self.path, **options), self._scratch)
            self.outcomes.put(await self.studio.run())

        self._thread = threading.Thread(target=lambda: asyncio.run(run()), daemon=True)
        self._thread.start()
        return self.next_process(None)

    def next_process(self, before):
        def started():
            process = self.studio and self.studio.link.process
            return process is not before and process

        return wait_for(started, "the studio's window to start")

    def ask(self, wish):
        """As if the window had."""
        self._loop.call_soon_threadsafe(self.studio._hear, wish)

    def edit(self, name, old, new):
        """As editors save that write a draft and rename it."""
        file = self.path / name
        text = file.read_text(encoding="utf-8")
        assert old in text
        draft = file.with_name(f".{file.name}.draft")
        draft.write_text(text.replace(old, new), encoding="utf-8")
        draft.replace(file)

    def stop(self):
        if self.studio and self._thread.is_alive():
            self._loop.call_soon_threadsafe(self.studio.stop)
            self._thread.join(30)
            assert not self._thread.is_alive()
