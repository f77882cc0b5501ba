"""The `cavoke` command as a process of its own, with pipes for its streams."""

import subprocess
import sys
import threading
from contextlib import contextmanager

import psutil

from tests.support.children import children_of
from tests.support.interrupting import interrupt
from tests.support.waiting import wait_for

COMMAND = [sys.executable, "-m", "launcher"]


class Running(subprocess.Popen):
    def __init__(self, *arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        super().__init__([*COMMAND, *map(str, arguments)], encoding="utf-8", **pipes)
        self.said = ""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.stdout:
            self.said += line

    def says(self, words):
        wait_for(lambda: words in self.said or self.poll() is not None, words, 90)
        assert words in self.said, self.said

    def enter(self, line):
        print(line, file=self.stdin, flush=True)

    def stop(self, key):
        """Returns the exit code, once none of its children is left."""
        children = children_of(self.pid, "--child")
        interrupt(self, key)
        self.wait(60)
        assert psutil.wait_procs(children, 30)[1] == []
        self._reader.join(30)
        assert "Traceback" not in self.said, self.said
        return self.returncode


@contextmanager
def running(*arguments):
    with Running(*arguments) as process:
        try:
            yield process
        finally:
            process.kill()
