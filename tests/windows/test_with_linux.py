"""A launcher on Windows and one on Linux host for each other."""

import os
import re
import shlex
import subprocess
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.piped_command import running
from tests.support.waiting import wait_for

pytestmark = pytest.mark.skipif(
    "LINUX_COMMAND" not in os.environ, reason="Only under Wine is there both Windows and Linux."
)


class OnLinux:
    """Wine can start a Linux program but not talk to it, so its streams are files."""

    def __init__(self, folder):
        self._folder = folder

    @property
    def said(self):
        return (self._folder / "said").read_text("utf-8", "replace")

    def says(self, words):
        wait_for(lambda: words in self.said or (self._folder / "ended").exists(), words, 90)
        assert words in self.said, self.said

    def enter(self, line):
        with (self._folder / "typed").open("ab") as typed:
            typed.write(f"{line}\n".encode())


@contextmanager
def running_on_linux(*arguments):
    place = f"{os.environ['WINEPREFIX']}/{uuid.uuid4().hex}"
    folder = Path(f"Z:{place}")
    folder.mkdir()
    for stream in ("typed", "said"):
        (folder / stream).touch()
    settings = f"CAVOKE_HOME={place} CAVOKE_NETWORK_INTERFACE=127.0.0.1 LANG=C.UTF-8"
    command = f"env -i PATH=/usr/bin {settings} {os.environ['LINUX_COMMAND']}"
    script = f"""export PATH=/usr/bin; cd {place}
        {command} {shlex.join(arguments)} < <(tail -f typed) > said 2>&1 &
        until [ -e stop ] || ! kill -0 $!; do sleep 0.1; done
        kill $!; wait $!; touch ended"""
    (folder / "run").write_bytes(script.encode())
    subprocess.run(["start.exe", "/unix", "/bin/bash", f"{place}/run"])
    try:
        yield OnLinux(folder)
    finally:
        (folder / "stop").touch()
        wait_for((folder / "ended").exists, "the Linux launcher to end")


@pytest.mark.parametrize(
    ("hosting", "joining"),
    [(running, running_on_linux), (running_on_linux, running)],
    ids=["Windows hosts", "Linux hosts"],
)
def test_friends_meet_by_a_link_chat_and_finish_a_game(hosting, joining):
    with hosting("play", "tictactoe", "--terminal", "--friends") as host:
        host.says("cavoke://")
        link = wait_for(lambda: re.search(r"(cavoke://\S+?)[\"']?\s", host.said), "the link")[1]
        with joining("join", link, "--terminal") as guest:
            guest.says("Waiting for the host")
            guest.enter("/say 你好")
            host.says(": 你好")
            for line in ("/start", "0", "1", "2"):
                host.enter(line)
            for line in ("3", "4"):
                guest.enter(line)
            host.says("You won")
            guest.says(" won")
