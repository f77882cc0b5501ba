"""The few named values and counters that a server keeps about itself."""

from typing import Literal

from sqlalchemy import Connection, select

from launcher.server.store.database import Database
from launcher.server.store.schema import facts
from launcher.server.store.statement import Statement

_INSERT = "INSERT INTO facts (name, value) VALUES (:name, :value) ON CONFLICT (name) DO "
_SET = Statement(_INSERT + "UPDATE SET value = excluded.value")
_SET_IF_NEW = Statement(_INSERT + "NOTHING")
_NEXT = Statement(
    "INSERT INTO counters (name, value) VALUES (:name, 1) "
    "ON CONFLICT (name) DO UPDATE SET value = counters.value + 1 RETURNING value"
)


class MetadataStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, name: str) -> str | None:
        query = select(facts.c.value).where(facts.c.name == name)
        return await self._database.first_text(query)

    async def starting_with(self, prefix: str) -> dict[str, str]:
        """By the rest of each name."""
        query = select(facts).where(facts.c.name.startswith(prefix, autoescape=True))
        return {
            name.removeprefix(prefix): value for name, value in await self._database.rows(query)
        }

    async def set(self, name: str, value: str) -> None:
        await self._write(_SET, name, value)

    async def settle(self, name: str, proposal: str) -> str:
        """The value, which is that of whoever first proposed one."""
        if (value := await self.get(name)) is None:
            await self._write(_SET_IF_NEW, name, proposal)
            value = await self.get(name)
        return value or proposal

    async def _write(self, statement: Statement, name: str, value: str) -> None:
        row = {"name": name, "value": value}
        await self._database.write(lambda connection: statement.run(connection, [row]))


def take_turn(connection: Connection, name: Literal["users", "submissions"]) -> int:
    """The row stays locked until the commit, so turns become visible in the order of number."""
    return int(_NEXT.rows(connection, name=name)[0].value)
