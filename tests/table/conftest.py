import json
import queue
from dataclasses import replace

import pytest

from launcher.protocol.table import GameFrame, InFront, Open, Resized, Show, Shown
from launcher.windowing.process import WindowProcess
from tests.support.driven_table import driven_tables  # noqa: F401


class Bench:
    """Plays the launcher for one real window."""

    def __init__(self, tables, bundle):
        self.tables = tables
        self.bundle = bundle
        self.heard = queue.SimpleQueue()
        self.endings = queue.SimpleQueue()
        self.state = Show()
        self.process = None

    def write(self, files):
        for name, text in files.items():
            (self.bundle / name).parent.mkdir(parents=True, exist_ok=True)
            (self.bundle / name).write_text(text, encoding="utf-8")

    def start(self, qml=None, state="first", **frame):
        self.write({} if qml is None else {"app.qml": qml})
        self.process = WindowProcess()
        self.process.listen(self.heard.put, self.endings.put)
        self.process.send(Open(str(self.bundle)))
        self.play(state, **frame)
        return self.tables.of_process(self.process)

    def play(self, state, seat=0, **frame):
        body = json.dumps({"state": state, "is_terminal": False})
        self.show(game=GameFrame(state, body, seat, **frame))

    def show(self, **changes):
        self.state = replace(self.state, **changes)
        self.process.send(self.state)

    def next_wish(self):
        while isinstance(message := self.heard.get(timeout=30), Shown | InFront | Resized):
            pass
        return message

    def ending(self):
        return self.endings.get(timeout=60)


@pytest.fixture
def bench(driven_tables, tmp_path):  # noqa: F811
    bench = Bench(driven_tables, tmp_path / "игра #1 100%")
    yield bench
    if bench.process:
        bench.process.stop()
