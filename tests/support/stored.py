"""A server's database without a server: a SQLite file's path, or a PostgreSQL URL."""

import asyncio
import sqlite3
from contextlib import closing

from launcher.protocol.sessions import Status
from launcher.rules.engine import Position
from launcher.rules.result import RulesResult
from launcher.server.model.records import Seat, SessionRecord
from launcher.server.model.steps import Step
from launcher.server.store.changes import Change
from launcher.server.store.database import Database
from tests.support.postgres import query


def with_database(location, use):
    async def main():
        with closing(Database(location)) as database:
            return await use(database)

    return asyncio.run(main())


def a_game(first="ann", second="ben", move_id="", state="", winners=None):
    """The change that stores a session and its only step."""
    session = SessionRecord(
        version=1,
        host_id=first,
        status=Status.RUNNING if winners is None else Status.FINISHED,
        seats={0: Seat(user_id=first), 1: Seat(user_id=second)},
        game_id="game",
        game_name="Game",
        role_names=["X", "O"],
        features=[],
        package_hash="p",
        client_hash="c",
    )
    position = Position(0, RulesResult(state, ["", ""], winners is not None, winners or []))
    step = Step(session.id, "start", position, move_id=move_id)
    return Change(sessions=[session], step=step, room_id=session.id, revision=1)


def count_rows(location, table):
    sql = f"SELECT count(*) FROM {table}"
    if isinstance(location, str):
        return query(location, sql)[0][0]
    with closing(sqlite3.connect(location)) as file:
        return file.execute(sql).fetchone()[0]
