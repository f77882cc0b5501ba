"""Reading who is present through other processes, for lists that reach beyond a process's rooms."""

from collections.abc import Collection

from pydantic_core import to_json
from sqlalchemy import ColumnElement, select

from launcher.server.store.database import Database
from launcher.server.store.notifications import Visit
from launcher.server.store.schema import holders, rooms, visits
from launcher.server.store.statement import Statement

_COUNT = Statement(
    "SELECT count(DISTINCT user_id) FROM visits"
    " WHERE user_id = ANY(ARRAY(SELECT json_array_elements_text(CAST(:users AS json))))"
    " AND jsonb_exists(CAST(:processes AS jsonb), process_id)"
)


class VisitStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_users(self, user_ids: Collection[str]) -> list[Visit]:
        return await self._where(visits.c.user_id.in_(user_ids))

    async def in_rooms(self, room_ids: Collection[str]) -> list[Visit]:
        return await self._where(visits.c.room_id.in_(room_ids))

    async def in_listed_rooms(self) -> list[Visit]:
        return await self._where(visits.c.room_id.in_(select(rooms.c.id).where(rooms.c.listed)))

    async def count_among(self, user_ids: list[str], process_ids: list[str]) -> int:
        """How many of these users are present through one of these processes."""
        lists = {"users": to_json(user_ids).decode(), "processes": to_json(process_ids).decode()}
        [(count,)] = await self._database.read(lambda link: _COUNT.rows(link, **lists), "one query")
        return int(count)

    async def process_ids(self) -> list[str]:
        return await self._database.texts(
            select(visits.c.process_id).union(select(holders.c.process_id))
        )

    async def _where(self, wanted: ColumnElement[bool]) -> list[Visit]:
        query = select(*visits.c[Visit._fields]).where(wanted)
        return [Visit(*row) for row in await self._database.rows(query)]
