"""The `cavoke` command on a real pseudo-terminal, read as a terminal emulator would show it."""

import os
import signal
import struct
import subprocess
import sys

import pyte
import pytest

from tests.support.systems import ON_WINDOWS
from tests.support.waiting import wait_for

if not ON_WINDOWS:
    import fcntl
    import termios

CTRL_C, UP, PAGE_DOWN = "\x03", "\x1b[A", "\x1b[6~"
NO_DISPLAY = {"QT_QPA_PLATFORM": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}


class DrivenTerminal:
    """Use as a context manager."""

    def __init__(self, *arguments, columns=80, rows=24, **environment):
        if ON_WINDOWS:
            pytest.skip("Windows has no pseudo-terminals of this kind.")
        self.screen = pyte.Screen(columns, rows)
        self.written = b""
        self._stream = pyte.ByteStream(self.screen)
        self._ours, self._theirs = os.openpty()
        os.set_blocking(self._ours, False)
        self._set_size(columns, rows)
        self._usual_modes = termios.tcgetattr(self._theirs)
        usual = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "NO_COLOR": "", **NO_DISPLAY}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "launcher", *arguments],
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            env=os.environ | usual | environment,
            start_new_session=True,
        )

    @property
    def text(self):
        try:
            while written := os.read(self._ours, 65536):
                self.written += written
                self._stream.feed(written)
        except BlockingIOError:
            pass
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def is_restored(self):
        return termios.tcgetattr(self._theirs) == self._usual_modes

    def sees(self, *parts):
        return self.shows(lambda text: all(part in text for part in parts) and text, parts)

    def shows(self, condition, what="the screen"):
        try:
            return wait_for(lambda: condition(self.text), what, 60)
        except AssertionError as error:
            raise AssertionError(f"{error}. On the screen:\n{self.text}") from None

    def press(self, keys):
        os.write(self._ours, keys.encode())

    def enter(self, line):
        self.press(line + "\r")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)

    def exit_code(self):
        self.shows(lambda _: self.process.poll() is not None, "the command to end")
        return self.process.returncode

    def _set_size(self, columns, rows):
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)
