"""A profile's games from every server and host: keeping them, and erasing them."""

import sqlite3
import time
import zlib
from dataclasses import dataclass
from pathlib import Path

from launcher.client.address import HostAddress
from launcher.client.errors import ClientError, ClientReason
from launcher.client.storage.history_file import HistoryFile
from launcher.client.storage.profile import LOCAL
from launcher.client.storage.tokens import Issuer
from launcher.protocol.base import WireModel
from launcher.protocol.games import GameInfo
from launcher.protocol.sessions import Export, Replay
from launcher.protocol.users import HistoryEntry, HistoryPlayer, Me

# A server still has the older ones. A host may never be seen again, so all of its replays stay.
MOST_REPLAYS_FROM_SERVERS = 200
# In place of an outcome, for a game whose end this launcher has not heard of.
UNFINISHED = "unfinished"
_GAME = "SELECT id FROM games WHERE source = ? AND session_id = ?"


@dataclass(frozen=True)
class Source:
    """One user on one server or host."""

    id: int
    # As `Connection.key`.
    key: str
    server_id: str
    user_id: str
    # For a host, its player's name, or empty until they have been in a game.
    name: str
    is_host: bool

    def launcher_key(self, player: HistoryPlayer) -> str:
        """Known only of this host's own player, and of this computer's guests."""
        if self.is_host and player.is_host:
            return self.key.rpartition("/")[2]
        return player.key if self.key == LOCAL else ""

    def person(self, player: HistoryPlayer) -> str:
        """The same for someone whom this player has hosted, and who has hosted this player."""
        key = self.launcher_key(player)
        return HostAddress(key).url if key else player.user.user_id


class KeptReplay(WireModel):
    """All that a replay's window asks a server for, except the game's client."""

    replay: Replay
    game: GameInfo | None = None
    export: Export | None = None


class History:
    """Every method blocks, and may raise `ClientError`."""

    def __init__(self, profile_folder: Path) -> None:
        self.file = HistoryFile(profile_folder)

    def source(self, issuer: Issuer, me: Me, name: str, is_host: bool) -> Source:
        """Notes who the player now is there. Any other account's games are hidden meanwhile."""
        who, name = (issuer.address, issuer.server_id, me.user_id), "" if is_host else name

        def note(database: sqlite3.Connection) -> int:
            database.execute(
                "UPDATE sources SET hidden = is_account AND user_id != ?"
                " WHERE key = ? AND server_id = ?",
                (me.user_id, issuer.address, issuer.server_id),
            )
            database.execute(
                "INSERT INTO sources (key, server_id, user_id, name, is_host, is_account)"
                " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (key, server_id, user_id)"
                " DO UPDATE SET is_account = excluded.is_account,"
                " name = CASE WHEN is_host THEN name ELSE excluded.name END",
                (*who, name, is_host, bool(me.account_name)),
            )
            found = "SELECT id FROM sources WHERE key = ? AND server_id = ? AND user_id = ?"
            return int(database.execute(found, who).fetchone()[0])

        return Source(self.file.change(note), *who, name, is_host)

    def add(self, source: Source, entries: list[HistoryEntry]) -> bool:
        """Newest first. Returns whether all that is older than these is here already."""

        def add_all(database: sqlite3.Connection) -> bool:
            found = "SELECT complete_until FROM sources WHERE id = ?"
            if not entries or not (row := database.execute(found, (source.id,)).fetchone()):
                return True
            database.executemany(
                "DELETE FROM games WHERE session_id = ? AND user_id = ? AND outcome = ?",
                [(entry.session_id, source.user_id, UNFINISHED) for entry in entries],
            )
            were_known = [_add(database, source, entry, entry.outcome) for entry in entries]
            hosts = [each.user for entry in entries for each in entry.players if each.is_host]
            if source.is_host and hosts:
                rename = "UPDATE sources SET name = ? WHERE id = ?"
                database.execute(rename, (hosts[0].display_name, source.id))
            return were_known[-1] and bool(entries[-1].finished_at <= row[0])

        return self.file.change(add_all)

    def note_unfinished(self, source: Source, entry: HistoryEntry) -> None:
        """A running game as it stood at `finished_at`. It stays until `add` has its result."""

        def note(database: sqlite3.Connection) -> None:
            found = "SELECT id, outcome, finished_at, seconds FROM games"
            found += " WHERE session_id = ? AND user_id = ?"
            row = database.execute(found, (entry.session_id, source.user_id)).fetchone()
            game, outcome, noted_at, seconds = row or (None, UNFINISHED, entry.finished_at, 0)
            if outcome != UNFINISHED or noted_at > entry.finished_at:
                return
            # Only a finished game says whose computer it is.
            hosts = "SELECT people.user_id FROM people JOIN games ON id = game"
            hosts += " WHERE source = ? AND person != people.user_id"
            known = {each for [each] in database.execute(hosts, (source.id,))}
            players = [
                p.model_copy(update={"is_host": p.user.user_id in known}) for p in entry.players
            ]
            seconds = round(seconds + entry.finished_at - noted_at)
            whole = entry.model_copy(update={"players": players, "duration_sec": seconds})
            database.execute("DELETE FROM games WHERE id = ?", (game,))
            if database.execute("SELECT 1 FROM sources WHERE id = ?", (source.id,)).fetchone():
                _add(database, source, whole, UNFINISHED)

        self.file.change(note)

    def mark_complete(self, source: Source, until: float) -> None:
        update = "UPDATE sources SET complete_until = ? WHERE id = ?"
        self.file.change(lambda database: database.execute(update, (until, source.id)))

    def forget_user(self, issuer: Issuer, user_id: str) -> None:
        self._erase(
            "key = ? AND server_id = ? AND user_id = ?", issuer.address, issuer.server_id, user_id
        )

    def forget_place(self, key: str) -> None:
        self._erase("key = ?", key)

    def lacking_replays(self, source: Source) -> list[str]:
        """The ids of the sessions, newest first."""
        query = (
            "SELECT session_id FROM games WHERE source = ? AND id NOT IN (SELECT game FROM replays)"
            f" AND outcome != '{UNFINISHED}' ORDER BY finished_at DESC"
        )
        return self.file.read(lambda each: [row[0] for row in each.execute(query, (source.id,))])

    def has_client(self, client_hash: str) -> bool:
        query = "SELECT 1 FROM clients WHERE hash = ?"
        return self.file.read(lambda each: bool(each.execute(query, (client_hash,)).fetchone()))

    def keep_replay(self, source: Source, kept: KeptReplay, client_zip: bytes | None) -> None:
        """`client_zip` may be left out if it is here already, or cannot be had."""
        session, packed = kept.replay.session, zlib.compress(kept.model_dump_json().encode())

        def keep(database: sqlite3.Connection) -> None:
            database.execute(
                f"INSERT OR REPLACE INTO replays SELECT id, ?, ?, ? FROM ({_GAME})",
                (session.client_hash, time.time(), packed, source.id, session.session_id),
            )
            if client_zip:
                add = "INSERT OR IGNORE INTO clients VALUES (?, ?)"
                database.execute(add, (session.client_hash, client_zip))
            database.execute(
                "DELETE FROM replays WHERE game IN (SELECT game FROM replays"
                " JOIN games ON games.id = game JOIN sources ON sources.id = source"
                " WHERE NOT is_host ORDER BY kept_at DESC LIMIT -1 OFFSET ?)",
                (MOST_REPLAYS_FROM_SERVERS,),
            )
            _drop_unused_clients(database)

        self.file.change(keep)

    def replay(self, source: Source, session_id: str) -> tuple[KeptReplay, bytes | None] | None:
        """With the game's client as a zip, if that could be had."""
        query = (
            "SELECT replay, zip FROM replays LEFT JOIN clients ON hash = client_hash"
            f" WHERE game = ({_GAME})"
        )
        row = self.file.read(lambda each: each.execute(query, (source.id, session_id)).fetchone())
        try:
            return row and (KeptReplay.model_validate_json(zlib.decompress(row[0])), row[1])
        except (zlib.error, ValueError) as error:
            message = f"This replay is damaged in {self.file.path}."
            raise ClientError(message, ClientReason.STORAGE) from error

    def _erase(self, condition: str, *values: str) -> None:
        def erase(database: sqlite3.Connection) -> None:
            database.execute(f"DELETE FROM sources WHERE {condition}", values)
            _drop_unused_clients(database)

        if self.file.path.exists():
            self.file.change(erase)


def _add(database: sqlite3.Connection, source: Source, entry: HistoryEntry, outcome: str) -> bool:
    """Returns whether it was here already. If so, only the names in it can have changed."""
    which = (entry.session_id, source.user_id)
    found = "SELECT id, source FROM games WHERE session_id = ? AND user_id = ?"
    game, owner = database.execute(found, which).fetchone() or (None, None)
    if owner is None:
        rating = None if entry.rating is None else float(entry.rating)
        about = (entry.game_id, entry.game_name, entry.finished_at, float(entry.duration_sec))
        game = database.execute(
            "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (source.id, *which, *about, outcome, rating),
        ).lastrowid
    elif owner != source.id:
        # The same server under another address.
        return True
    as_json = entry.model_dump_json(exclude_defaults=True)
    database.execute("INSERT OR REPLACE INTO entries VALUES (?, ?)", (game, as_json))
    for player in entry.players:
        user, person = player.user, source.person(player)
        if not player.is_bot and user.user_id != source.user_id:
            database.execute(
                "INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?)",
                (game, user.user_id, person, user.display_name, user.avatar, player.outcome),
            )
        if person != user.user_id:
            # Their key may not have been known at their earlier games.
            database.execute(
                "UPDATE people SET person = :person WHERE user_id = :user AND person = :user"
                " AND (SELECT source FROM games WHERE id = game) = :source",
                {"person": person, "user": user.user_id, "source": source.id},
            )
    return owner is not None


def _drop_unused_clients(database: sqlite3.Connection) -> None:
    database.execute("DELETE FROM clients WHERE hash NOT IN (SELECT client_hash FROM replays)")
