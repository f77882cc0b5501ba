"""A real `cavoke serve` process on loopback."""

import os
import re
import subprocess
import sys

from tests.support.interrupting import ask_to_stop
from tests.support.ports import reserved_port
from tests.support.waiting import wait_for


class ServerProcess:
    """Use as a context manager. `timing` sets the server's options, as `grace_seconds=1`.

    `database` is a PostgreSQL URL, and `arguments` are further flags.
    """

    def __init__(self, folder, games=(), auth="tokens", database=None, arguments=(), **timing):
        self.database = database
        self.arguments = list(arguments)
        self.folder = folder
        self.log_path = folder / "server.log"
        self.games = list(games)
        self.auth = auth
        self.timing = {"bot_pace_seconds": 0.02, "unlimited_addresses": "127.0.0.1", **timing}
        self.port = reserved_port()
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    def start(self):
        """Also restarts after `kill` or `stop`, on the same port and data."""
        self.folder.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "launcher", "serve", "--port", str(self.port)]
        command += ["--data-dir", str(self.folder / "data"), "--auth", self.auth]
        command += [*self.arguments, *(["--database", self.database] if self.database else [])]
        for games in self.games:
            command += ["--games", str(games)]
        options = {f"CAVOKE_{name.upper()}": str(value) for name, value in self.timing.items()}
        with self.log_path.open("wb") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, env={**os.environ, **options}
            )
        try:
            self.port = int(wait_for(self._listening, "the server to listen", 120).group(1))
        except BaseException:
            self.kill()
            raise
        return self

    def _listening(self):
        assert self.process.poll() is None, self.log
        return re.search(r"Listening on https?://127\.0\.0\.1:(\d+)\D", self.log)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        ask_to_stop(self.process)
        self.process.wait(30)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()


def failed_start(*arguments, **environment):
    """What `cavoke serve` says as it refuses to start."""
    command = [sys.executable, "-m", "launcher", "serve", "--port", "0", *map(str, arguments)]
    run = subprocess.run(
        command,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        env={**os.environ, **environment},
    )
    assert run.returncode == 1 and "Traceback" not in run.stderr, run.stderr
    return run.stderr
