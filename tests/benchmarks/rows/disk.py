"""How much a finished game adds to the database, with every table and index.

The rows of running games come and go, and the next games use their pages again. So the figure is
the growth of the file less that of its free pages. On PostgreSQL it leaves out the table of those
rows, which is then empty, and follows a plain VACUUM, as autovacuum would run.
"""

import asyncio
import sqlite3
from contextlib import ExitStack, closing

from launcher.server.model.settings import DataFolder
from launcher.server.store import shrinking
from tests.benchmarks.load import sides
from tests.benchmarks.load.crowd import crowd_of
from tests.benchmarks.load.lastcard import tables_of
from tests.support.postgres import Postgres, programs_folder, query
from tests.support.roomy import ROOMY
from tests.support.server_process import ServerProcess


class _Sqlite:
    prefix, url = "disk", None

    def __init__(self, folder):
        self._path = DataFolder(folder / "data").database

    def number(self, sql):
        with closing(sqlite3.connect(self._path)) as file:
            return file.execute(sql).fetchone()[0]

    def used_and_free(self):
        self.number("PRAGMA wal_checkpoint(TRUNCATE)")
        free = self.number("PRAGMA freelist_count") * self.number("PRAGMA page_size")
        return self._path.stat().st_size - free, free


class _Postgres:
    prefix = "disk_postgres"

    def __init__(self, url):
        self.url = url

    def number(self, sql):
        return query(self.url, sql)[0][0]

    def used_and_free(self):
        query(self.url, "VACUUM")
        free = self.number("SELECT pg_total_relation_size('steps')")
        return shrinking.size_of(self.url) - free, free


async def disk(plan):
    figures = {}
    with ExitStack() as stack:
        folder = stack.enter_context(sides.scratch_folder())
        databases = [_Sqlite(folder)]
        if programs_folder():
            databases.append(_Postgres(stack.enter_context(Postgres()).new_database()))
        for database in databases:
            with ServerProcess(folder, database=database.url, **ROOMY) as server:
                side = sides.Cavoke([server.port], [server.process.pid])
                for game, crowd in (
                    ("tictactoe", crowd_of(side, plan.size(100, 20))),
                    ("lastcard", tables_of(side, plan.size(10, 2))),
                ):
                    name = f"{database.prefix}_{game}"
                    found = await _growth(database, crowd, plan.turns or plan.size(4, 1))
                    print(f"  {name}: {found}", flush=True)
                    figures |= {f"{name}_{key}": figure for key, figure in found.items()}
    return figures


async def _growth(database, seating, rounds):
    async def play():
        await crowd.create_games()
        await crowd.sit_down()
        moves = len(await crowd.play())
        async with asyncio.timeout(60):
            while database.number("SELECT count(*) FROM steps"):
                await asyncio.sleep(0.1)
        return moves, *database.used_and_free()

    async with seating as crowd:
        # The first round also stores the players, their totals and the game's package.
        _, before, _ = await play()
        moves, used, free = zip(*[await play() for _ in range(rounds)], strict=True)
    games = rounds * len(crowd.tables)
    return {
        "kb": round((used[-1] - before) / games / 1e3, 2),
        "moves": round(sum(moves) / games, 1),
        "free_kb_for_each_game_at_once": round(free[-1] / len(crowd.tables) / 1e3, 1),
    }
