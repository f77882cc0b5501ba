"""A real PostgreSQL of the tests' own, on loopback."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.support.ports import reserved_port
from tests.support.waiting import wait_for

# PostgreSQL refuses to run as root.
_AS_NOBODY = (
    {"user": 65534, "group": 65534, "extra_groups": []}
    if hasattr(os, "geteuid") and os.geteuid() == 0
    else {}
)
PASSWORD = "only-for-tests"
# Names the port of a PostgreSQL that runs on Linux, beside tests that run under Wine.
LENT_PORT = "LENT_POSTGRES_PORT"


def programs_folder():
    """Where initdb and postgres are, or None."""
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = Path(on_path).resolve() if on_path else (debian[-1] if debian else None)
    return found and found.parent


class Postgres:
    """Use as a context manager. `settings` are PostgreSQL's own, as `max_connections=50`."""

    def __init__(self, **settings):
        self.settings = settings
        self.process = None
        self._numbers = itertools.count()

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="cavoke-postgres-"))
        if _AS_NOBODY:
            os.chown(self.folder, _AS_NOBODY["user"], _AS_NOBODY["group"])
        self.port = reserved_port()
        command = [programs_folder() / "initdb", "--no-sync", "--auth=trust", "--username=cavoke"]
        command += ["--encoding=UTF8", "--locale=C", "data"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **_AS_NOBODY)
        return self.start()

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", **self.settings}
        command = [programs_folder() / "postgres", "-D", "data", "-p", str(self.port)]
        command += [f"--{name}={value}" for name, value in settings.items()]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                command, cwd=self.folder, stdout=log, stderr=log, **_AS_NOBODY
            )
        wait_for(self._answers, "PostgreSQL to start", 120)
        return self

    def stop(self):
        """As abruptly as a crash: the next start recovers from the write-ahead log."""
        self.process.send_signal(getattr(signal, "SIGQUIT", signal.SIGTERM))
        self.process.wait(60)

    def restart(self):
        self.stop()
        self.start()

    def url(self, name="postgres"):
        return f"postgresql://cavoke:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        """The URL of an empty database."""
        name = f"test_{os.getpid()}_{next(self._numbers)}"
        query(self.url(), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            return query(self.url(), "SELECT 1")
        except psycopg.OperationalError:
            return None


class LentPostgres(Postgres):
    def __enter__(self):
        self.port = int(os.environ[LENT_PORT])
        return self

    def __exit__(self, *error):
        pass

    def restart(self):
        pytest.skip("Under Wine, PostgreSQL is Linux's, and cannot be restarted.")


def query(url, sql, *values):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(sql, values or None)
        return cursor.fetchall() if cursor.description else None
