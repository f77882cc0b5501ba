"""Drives real, confined game windows from a test, with real clicks and keys.


    def test_a_move(driven_tables):
        windows.open(connection, session_id)             # any GameWindows in this process
        table = driven_tables.of(windows, session_id)    # waits until it is on the screen
        table.wait_for_text("Your turn")
        table.click("cell4")                             # by objectName, once it is there
        table.wait_for("cell4", "content", "X")

Waiting keeps this process's Qt events flowing. A Qt warning in a window fails the test at its end,
unless the test calls `table.take_warnings()`.

Names in the panel: headline, detail, rematch, rematchNote, back, resign, seat<N>, seatMarks<N>,
seatClock<N>, chat, chatInput, toast, linkBanner, curtain, liftCurtain, waitingPage, collapsePanel,
expandPanel, seatStrip, openHowToPlay, howToPlay, reaction<N>,
problemsButton, problemsText and replay{First,Previous,Play,Next,Last,Slider,Count}.
"""

import base64
import contextlib
import json
import re
import socket
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QImage

from tests.support.children import start_windows_with
from tests.support.waiting import wait_for

CHILD = Path(__file__).with_name("driven_table_child.py")
# What the offscreen platform says of things that only a real desktop can do.
_OFFSCREEN_NOISE = r"does not support (raise|propagateSizeHints)\(\)$"


def pump_until(condition, what="the condition", seconds=30):
    """`wait_for`, with Qt's events flowing."""

    def pumped():
        QCoreApplication.processEvents()
        return condition()

    return wait_for(pumped, what, seconds)


class DrivenTable:
    def __init__(self, channel, log_folder, noise):
        channel.settimeout(30)
        self._channel = channel
        self._replies = channel.makefile("rb")
        self.pid = int(self._replies.readline() or 0)
        self._log = log_folder / f"{self.pid}.log"
        self._warnings_taken = 0
        self._allowed = list(noise)

    def click(self, name, across=0.5, down=0.5):
        """Waits for the item to be visible and enabled. The fractions say where in it."""
        pump_until(lambda: self._try("click", name, across, down), f"{name} to show")

    def point_in(self, name, across=0.5, down=0.5):
        return pump_until(lambda: self._try("centre", name, across, down), f"{name} to show")

    def click_at(self, x, y):
        self.ask("click_at", x, y)

    def press(self, *keys):
        """Each as in a menu: "Left", "Space", "Return", "F9", "5"."""
        for key in keys:
            self.ask("press", key)

    def type(self, text):
        self.ask("type", text)

    def get(self, name, attribute="text"):
        """None if there is no such item. With `name` None, a property of the window."""
        return self._try("get", name, attribute)

    def shows(self, name):
        return bool(self.get(name, "visible"))

    def texts(self):
        """Every visible text."""
        return self._try("texts") or []

    def wait_for(self, name, attribute, value):
        try:
            pump_until(lambda: self.get(name, attribute) == value)
        except AssertionError:
            assert self.get(name, attribute) == value, f"{name}.{attribute}; see {self.texts()}"

    def wait_for_text(self, part):
        try:
            pump_until(lambda: any(part in text for text in self.texts()))
        except AssertionError:
            raise AssertionError(f"No {part!r} in {self.texts()}") from None

    def screenshot(self, path=None):
        image = QImage.fromData(base64.b64decode(self.ask("screenshot")))
        if path:
            image.save(str(path))
        return image

    def resize(self, width, height):
        self.ask("resize", width, height)

    def set_in_front(self, in_front):
        self.ask("set_in_front", in_front)
        self.wait_for(None, "active", in_front)

    def close(self):
        """As with the window's own close button."""
        with contextlib.suppress(ConnectionError):
            self.ask("close")

    def take_warnings(self):
        """What the window has printed since the last call."""
        lines = self._log.read_text(errors="replace").splitlines() if self._log.exists() else []
        fresh, self._warnings_taken = lines[self._warnings_taken :], len(lines)
        return [line for line in fresh if not any(re.search(each, line) for each in self._allowed)]

    def expect_warnings(self, part):
        """Waits for a warning with this text, and allows more of them, which may come late."""
        pump_until(lambda: part in self._log.read_text(errors="replace"), f"a warning of {part}")
        self._allowed.append(re.escape(part))

    def hang_up(self):
        self._replies.close()
        self._channel.close()

    def _try(self, *request):
        with contextlib.suppress(LookupError):
            return self.ask(*request)

    def ask(self, *request):
        self._channel.sendall(json.dumps(request).encode() + b"\n")
        line = self._replies.readline()
        if not line:
            raise ConnectionError(f"The window has gone. It said: {self._log.read_text()}")
        reply = json.loads(line)
        assert "error" not in reply, reply["error"]
        if "missing" in reply:
            raise LookupError(reply["missing"])
        return reply["value"]


class DrivenTables:
    script = (str(CHILD),)

    def __init__(self, log_folder, harmless=()):
        """`harmless` has patterns of the warnings that fail no test."""
        self._noise = (_OFFSCREEN_NOISE, *harmless)
        self._log_folder = log_folder
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.setblocking(False)
        self._tables = {}
        # For the windows that start from now on. See guard_switches.py.
        self.guards_off = ()

    def command(self, child):
        port = self._listener.getsockname()[1]
        arguments = [child, str(port), str(self._log_folder), *self.guards_off]
        return [sys.executable, "-P", *self.script, *arguments]

    def of(self, game_windows, session_id):
        """The window in which a `GameWindows` shows that session, or its replay."""

        def shown():
            window = game_windows.window_of(session_id)
            return window is not None and window.is_shown and window

        return self.of_process(pump_until(shown, "the game window to open", 60).process)

    def of_process(self, window_process):
        def connected():
            with contextlib.suppress(BlockingIOError):
                table = DrivenTable(self._listener.accept()[0], self._log_folder, self._noise)
                self._tables[table.pid] = table
            return self._tables.get(window_process.pid)

        return pump_until(connected, "the game window to connect", 60)

    def forget(self, table):
        self._tables.pop(table.pid).hang_up()

    def all_output(self):
        """Of every window, also those that nobody drove."""
        return "".join(log.read_text(errors="replace") for log in self._log_folder.glob("*.log"))

    def finish(self):
        """Ends the windows that are left, and returns their unexpected warnings."""
        warnings = [line for table in self._tables.values() for line in table.take_warnings()]
        for table in self._tables.values():
            table.hang_up()
        self._listener.close()
        return warnings


@pytest.fixture
def driven_tables(qapp, monkeypatch, tmp_path_factory, pytestconfig):
    tables = DrivenTables(tmp_path_factory.mktemp("tables"), pytestconfig.getini("qt_log_ignore"))
    start_windows_with(monkeypatch, tables.command)
    yield tables
    warnings = tables.finish()
    assert not warnings, "A game window warned:\n" + "\n".join(warnings)
