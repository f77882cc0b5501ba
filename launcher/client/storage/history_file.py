"""The SQLite file that holds a profile's history. Several launchers may use it at once."""

import logging
import sqlite3
import uuid
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from launcher.client.errors import ClientError, ClientReason
from launcher.client.storage.files import locked_if_possible
from launcher.system.files import move_into_place

T = TypeVar("T")

_log = logging.getLogger(__name__)
_FORMAT = 1
_LOCK_SECONDS = 30
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SCHEMA = f"""
BEGIN IMMEDIATE;
-- An id is never used again, so a late answer cannot bring back what was erased.
CREATE TABLE IF NOT EXISTS sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL,
    server_id TEXT NOT NULL,
    user_id TEXT NOT NULL,
    -- For a host, its player's name, or empty until they have been in a game.
    name TEXT NOT NULL,
    is_host INTEGER NOT NULL,
    is_account INTEGER NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0,
    -- Every game that finished up to this time has been fetched.
    complete_until REAL NOT NULL DEFAULT 0,
    UNIQUE (key, server_id, user_id)
);
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY,
    source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    session_id TEXT NOT NULL,
    user_id TEXT NOT NULL,
    game_id TEXT NOT NULL,
    game_name TEXT NOT NULL,
    finished_at REAL NOT NULL,
    seconds REAL NOT NULL,
    outcome TEXT NOT NULL,
    rating REAL,
    UNIQUE (session_id, user_id)
);
CREATE INDEX IF NOT EXISTS games_by_time ON games (finished_at);
-- Apart from `games`, so that counting those reads few pages.
CREATE TABLE IF NOT EXISTS entries (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    entry TEXT NOT NULL
);
-- The other people in each game.
CREATE TABLE IF NOT EXISTS people (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    -- The key of their launcher if that is known, and otherwise `user_id`.
    person TEXT NOT NULL,
    name TEXT NOT NULL,
    avatar TEXT NOT NULL,
    outcome TEXT,
    PRIMARY KEY (game, user_id)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS people_by_user ON people (user_id, person);
CREATE INDEX IF NOT EXISTS people_by_person ON people (person);
CREATE TABLE IF NOT EXISTS replays (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    client_hash TEXT NOT NULL,
    kept_at REAL NOT NULL,
    replay BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS clients (hash TEXT PRIMARY KEY, zip BLOB NOT NULL);
PRAGMA user_version = {_FORMAT};
COMMIT;
"""


class HistoryFile:
    def __init__(self, profile_folder: Path) -> None:
        self.path = profile_folder / "history.sqlite3"
        # Set once a damaged file has been put aside.
        self.notice = ""

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(work, "BEGIN")

    def change(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(work, "BEGIN IMMEDIATE")

    def _run(self, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
        """In one transaction. Raises `ClientError`."""
        try:
            try:
                return self._transact(work, begin)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
            return self._mend(work, begin)
        except (sqlite3.Error, OSError) as error:
            message = f"Your history in {self.path} cannot be used: {error}."
            raise ClientError(message, ClientReason.STORAGE) from error

    def _mend(self, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
        with locked_if_possible(self.path.with_suffix(".lock")):
            try:
                # Another thread or launcher may have replaced the file by now.
                return self._transact(work, begin)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
            aside = self.path.with_suffix(f".damaged-{uuid.uuid4().hex[:8]}.sqlite3")
            move_into_place(self.path, aside)
            self.notice = (
                f"{self.path.name} was damaged, and is filled again from the servers that can be "
                f"reached. It is kept as {aside.name}."
            )
            _log.warning("In %s: %s", self.path.parent, self.notice)
            return self._transact(work, begin)

    def _transact(self, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, _LOCK_SECONDS, isolation_level=None)) as database:
            [written] = database.execute("PRAGMA user_version").fetchone()
            if written > _FORMAT:
                message = f"{self.path} was written by a newer version of Cavoke Launcher."
                raise ClientError(message, ClientReason.STORAGE)
            if not written:
                self.path.chmod(0o600)
                database.executescript(_SCHEMA)
            database.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            database.execute(begin)
            with database:
                return work(database)


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED
