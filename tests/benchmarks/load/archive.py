"""Fills a stopped server's SQLite database with copies of a game that it really played.

Each copy has its own id, time and players, with its packed steps, results and totals.
"""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from launcher.server.store.database import Database
from launcher.server.store.packs import PackStore

# The veteran sits in one game of this many.
VETERAN_SHARE = 20
_GAMES_A_USER = 10


def fill(path, games, session_id, veteran_id, opponent_id):
    _pack(path, session_id)
    users = max(games // _GAMES_A_USER, 2)
    with closing(sqlite3.connect(path)) as database:
        for pragma in ("journal_mode=OFF", "synchronous=OFF", "cache_size=-1000000"):
            database.execute(f"PRAGMA {pragma}")
        names = {"session": session_id, "veteran": veteran_id, "opponent": opponent_id}
        database.execute(
            f"""CREATE TEMP TABLE people AS {_count_to(users)}
            SELECT {_id("n", users)} AS id, n FROM numbers"""
        )
        # Multiplying by primes scatters the players and the times over the ordered ids.
        crosses, noughts = f"(n * 7919 % {users})", f"((n * 7919 + 1) % {users})"
        database.execute(
            f"""CREATE TEMP TABLE copies AS {_count_to(games)}
            SELECT {_id("n", games)} AS id, 30 * (1 + n * 104729 % {games}) AS age,
                iif(n % {VETERAN_SHARE}, {_id(crosses, users)}, :veteran) AS crosses,
                {_id(noughts, users)} AS noughts
            FROM numbers""",
            names,
        )

        def copy(table, key, source, **changes):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changes.get(column, f"old.{column}") for column in columns)
            database.execute(
                f"CREATE TEMP TABLE old_{table} AS SELECT * FROM {table} WHERE {key}", names
            )
            database.execute(
                f"INSERT INTO {table} SELECT {values} "
                f"FROM {source} AS new CROSS JOIN old_{table} AS old",
                names,
            )

        copy("users", "id = :opponent", "people", id="new.id", display_name="'Player ' || new.n")
        copy(
            "player_totals",
            "user_id = :opponent",
            "people",
            user_id="new.id",
            games=str(2 * _GAMES_A_USER),
            # A fifth have only played bots.
            rated=f"iif(new.n % 5, {2 * _GAMES_A_USER}, 0)",
            mu="iif(new.n % 5, 10 + new.n * 7919 % 30011 / 1000.0, 25)",
        )
        # Whole seconds, since SQLite's JSON would round a fraction differently from its columns.
        times = ", ".join(
            f"'$.{name}', round(json_extract(old.record, '$.{name}')) - new.age"
            for name in ("started_at", "finished_at")
        )
        copy(
            "sessions",
            "id = :session",
            "copies",
            id="new.id",
            changed_at="old.changed_at - new.age",
            record=_renamed(f"json_set(old.record, {times})"),
        )
        # The steps inside still name the original session, which takes as much space.
        copy(
            "packs",
            "session_id = :session",
            "copies",
            session_id="new.id",
            finished_at="old.finished_at - new.age",
        )
        copy(
            "results",
            "session_id = :session",
            "copies",
            session_id="new.id",
            user_id=_renamed("old.user_id"),
            finished_at="round(old.finished_at) - new.age",
        )
        database.commit()


def _pack(path, session_id):
    """The server may have stopped before it did."""

    async def pack():
        with closing(Database(path)) as database:
            await PackStore(database).pack([session_id])

    # The caller's thread has an event loop already.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, pack()).result()


def _count_to(count):
    return (
        "WITH RECURSIVE numbers(n) AS "
        f"(SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {count})"
    )


def _id(number, count):
    """Ids that ascend, which is quick to store, over the whole range that new ids land in."""
    return f"printf('%08x-0000-4000-8000-%012x', {number} * {2**32 // count}, {count})"


def _renamed(text):
    for old, new in (("session", "id"), ("veteran", "crosses"), ("opponent", "noughts")):
        text = f"replace({text}, :{old}, new.{new})"
    return text
