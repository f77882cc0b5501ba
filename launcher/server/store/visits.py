"""Reading who is present through other processes, for lists that reach beyond a process's rooms."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, func, select

from launcher.server.store.database import Database
from launcher.server.store.notifications import Visit
from launcher.server.store.schema import holders, rooms, visits


class VisitStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_users(self, user_ids: Collection[str]) -> list[Visit]:
        return await self._where(visits.c.user_id.in_(user_ids))

    async def in_rooms(self, room_ids: Collection[str]) -> list[Visit]:
        return await self._where(visits.c.room_id.in_(room_ids))

    async def in_listed_rooms(self) -> list[Visit]:
        return await self._where(visits.c.room_id.in_(select(rooms.c.id).where(rooms.c.listed)))

    async def count_also_at(self, process_id: str, other_ids: Collection[str]) -> int:
        """How many of a process's users are present through one of the others too."""
        other = visits.alias()
        also = (other.c.user_id == visits.c.user_id) & other.c.process_id.in_(other_ids)
        query = select(func.count(visits.c.user_id.distinct())).join_from(visits, other, also)
        [(count,)] = await self._database.rows(query.where(visits.c.process_id == process_id))
        return int(count)

    async def process_ids(self) -> list[str]:
        return await self._database.texts(
            select(visits.c.process_id).union(select(holders.c.process_id))
        )

    async def _where(self, wanted: ColumnElement[bool]) -> list[Visit]:
        return [Visit(*row) for row in await self._database.rows(select(visits).where(wanted))]
