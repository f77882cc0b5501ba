"""The few things that a server remembers about itself."""

from sqlalchemy import Connection, select

from launcher.server.store.database import Database
from launcher.server.store.schema import facts


class FactStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, name: str) -> str | None:
        query = select(facts.c.value).where(facts.c.name == name)
        return await self._database.first_text(query)

    async def set(self, name: str, value: str) -> None:
        def work(connection: Connection) -> None:
            connection.execute(facts.delete().where(facts.c.name == name))
            connection.execute(facts.insert().values(name=name, value=value))

        await self._database.write(work)
