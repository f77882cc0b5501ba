import json
import queue
import shutil
import subprocess
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from launcher.protocol.table import GameFrame
from launcher.protocol.window import InFront, Open, Resized, Show, Shown
from launcher.windowing.process import WindowProcess
from tests.support.driven_table import CHILD, driven_tables  # noqa: F401


@pytest.fixture(autouse=True)
def _never_forked(fresh_processes):
    """These tests are about the window's process itself."""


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

    def alter(self, module, name, value):
        """In the windows that start from now on, set a name of the product to this expression."""
        change = f"import {module} as it; assert hasattr(it, {name!r}); it.{name} = {value}"
        run = f"import runpy; runpy.run_path({str(CHILD)!r}, run_name='__main__')"
        self.tables.script = ("-c", f"{change}\n{run}")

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


class _Secret(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked_for.add(self.path.lstrip("/"))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"secret")

    def log_message(self, *arguments):
        pass


@pytest.fixture
def mock():
    """A server on loopback that no game should reach."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Secret) as server:
        server.asked_for = set()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def display():
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        "1920x1200x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
